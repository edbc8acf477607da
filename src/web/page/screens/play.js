// The player's own game, from asking for it to its result. `?at=game` is whichever is under way.

/** @import { FromPage, GameResult, Hand } from "../protocol.js" */
/** @import { Child } from "../dom.js" */
/** @import { View } from "../router.js" */
import { player, send, ownStorage } from "../connection.js";
import { button, loadStyle } from "../dom.js";
import { defer } from "../parts/deferred.js";
import { loading, request, showFailure, state, toast, topBar } from "../parts/frame.js";
import { Solo } from "../parts/solo.js";
import { redirect, setAddress } from "../router.js";
import { t } from "../texts.js";

const loadEndings = () =>
  Promise.all([import("../parts/result.js"), import("../parts/name.js"), loadStyle("pages")]);

/** @param {URLSearchParams} query @returns {FromPage | null} */
function gameOf(query) {
  const id = query.get("challenge");
  if (id !== null) return { type: "challenge", id: id.slice(0, 100) };
  if (query.has("work")) {
    const work = parseInt(query.get("work") ?? "") >>> 0;
    return {
      type: "class",
      id: (query.get("in") ?? "").slice(0, 100),
      request: { type: "play", work },
    };
  }
  const at = query.get("at");
  if (at === "daily" || at === "practice") return { type: at };
  if (at === "drill") return { type: at, technique: (query.get("technique") ?? "").slice(0, 100) };
  if (at === "rated") return { type: "find_opponent" };
  if (at === "duel" || at === "rematch") {
    const duel = (query.get("id") ?? "").slice(0, 100);
    return { type: "duel", id: duel, request: at === "duel" ? "play" : at };
  }
  return at === "play" ? { type: "run", level: null } : null;
}

/** @param {FromPage | null} game */
const modeOf = (game) =>
  game?.type === "find_opponent" ? "duel" : game?.type === "class" ? "work" : game?.type;

/** Where a game that came by a link can be opened from. @param {FromPage | null} game */
function linkOf(game) {
  if (game?.type === "duel") return `?duel=${game.id}`;
  if (game?.type === "class") return `?classes=${game.id}`;
  return game?.type === "challenge" || game?.type === "daily" ? location.search : null;
}

/** @param {string} id @param {number} work */
const showMarks = (id, work) => redirect(`?classes=${id}&at=own&of=${work}`);

/** @param {View} view */
export function open(view) {
  /** The game that was asked for, until it comes. */
  let wanted = gameOf(view.query);
  // A duel cannot be taken back, so neither a link nor Back starts one.
  if (modeOf(wanted) === "duel" && !view.chosen)
    return redirect(wanted?.type === "duel" ? `?duel=${wanted.id}` : "?at=duels");
  const solo = new Solo(view);
  const title = wanted ? t(`mode-${modeOf(wanted)}`) : t("title");
  const isSet = wanted?.type === "daily" || wanted?.type === "challenge";
  // Work has one go, and Back must not spend a second that the teacher has given.
  if (wanted?.type === "class" && !view.chosen) return redirect(`?classes=${wanted.id}`);
  /**
   * `looking`: a reload finds the game that there was, and does not start another.
   * `blocked`: another game is under way. `stopping`: it is being ended to make way.
   * @type {"looking" | "naming" | "asking" | "blocked" | "stopping" | "playing" | "over"}
   */
  let phase = wanted && (view.chosen || isSet) ? "asking" : "looking";
  /** The player has asked for the game under way. Asking again after a cut takes it from no chat. */
  let isToContinue = !wanted && view.chosen;

  /** @param {Child} content */
  const show = (content) => view.show({ title, look: "felt" }, topBar(title), content);

  function ask() {
    const needsName = wanted?.type === "challenge" && player?.guest && !player.name;
    if (phase === "over") return;
    if (needsName) return void askName();
    if (phase === "naming") phase = "asking";
    send(phase === "asking" && wanted ? wanted : { type: isToContinue ? "continue" : "sync" });
    isToContinue = false;
  }

  /** @param {FromPage} game */
  function start(game) {
    wanted = game;
    phase = "asking";
    request(game);
  }

  /** The game in the way has ended, perhaps with nobody at this page. @param {FromPage} game */
  function offer(game) {
    phase = "over";
    show(
      state(
        "play",
        title,
        button(t("start"), () => start(game), "primary"),
      ),
    );
  }

  function offerToContinue() {
    show(
      state(
        "info",
        t("in-chat"),
        button(t("play-here"), () => redirect("?at=game"), "primary"),
      ),
    );
  }

  /** A challenge's maker and players will see it. */
  async function askName() {
    if (phase === "naming") return;
    phase = "naming";
    const [, names] = (await loadEndings().catch(() => null)) ?? [];
    if (!names) return showFailure(view);
    const form = names.nameForm(t("start"), (name) => request({ type: "rename", name }), {
      focus: true,
    });
    show(names.namePrompt(t("challenge-invited"), t("challenge-name"), form));
  }

  /** @param {Hand} other */
  function makeWay(other) {
    phase = "blocked";
    const stop = () => {
      phase = "stopping";
      request({ type: "move", game: other.game, hand: other.hand, action: { type: "stop" } });
    };
    const goBack = () => {
      const link = linkOf(wanted);
      if (link) defer(link);
      redirect("?at=game");
    };

    show(
      state(
        "info",
        t("busy"),
        button(t("continue"), goBack, "primary"),
        button(t("busy-stop"), stop),
      ),
    );
  }

  /** @param {GameResult} result */
  async function showResult(result) {
    phase = "over";
    if (result.duel !== null)
      return redirect(`?duel=${result.duel}${result.after ? "&ended" : ""}`);
    if (result.work !== null) return showMarks(...result.work);
    const [results] = (await loadEndings().catch(() => null)) ?? [];
    if (!results) showFailure(view);
    else if (phase === "over") results.showResult(view, result, start);
  }

  // While asking, an answer to the last screen's `sync` may still come, and is passed over.
  view.on("hand", (hand) => {
    if (phase === "naming" || (phase === "asking" && hand.mode !== modeOf(wanted))) return;
    if (phase === "blocked" || phase === "stopping") return makeWay(hand);
    if (hand.in_chat && (phase === "asking" || phase === "over")) return;
    // Fetched now, so that the result needs no wait.
    if (phase !== "playing") loadEndings().catch(() => {});
    // So that a reload neither starts a game nor takes one from the chat.
    setAddress("?at=game");
    phase = "playing";
    if (hand.in_chat) return offerToContinue();
    if (hand.after?.end === "solved") ownStorage.set("played", "yes");
    solo.show(hand);
  });

  view.on("result", (result) => {
    const isInTheWay =
      phase === "stopping" || (phase === "looking" && result.mode !== wanted?.type);
    const isAnswer = isSet && result.mode === wanted?.type;
    if (wanted && phase === "blocked") offer(wanted);
    else if (wanted && isInTheWay) start(wanted);
    else if (phase === "asking" ? isAnswer : phase !== "naming") showResult(result);
  });

  // The player has had their go at it already.
  view.on("duel", ({ id, may_play: mayPlay }) => {
    if (phase === "asking" && wanted?.type === "duel" && !mayPlay) redirect(`?duel=${id}`);
  });

  view.on("own_work", (own) => {
    if (phase === "asking" && wanted?.type === "class") showMarks(own.class.id, own.work.id);
  });

  view.on("welcome", () => phase === "naming" && ask());

  view.on("idle", () => {
    if (phase === "asking" || phase === "naming") return;
    if (wanted && phase === "blocked") offer(wanted);
    else if (wanted && (phase === "looking" || phase === "stopping")) start(wanted);
    else redirect("");
  });

  view.on("paused", ({ id, work }) => {
    // The server pauses a challenge to make way for another game.
    if (phase === "asking") return;
    phase = "over";
    if (work) return redirect(`?classes=${work[0]}`);
    show(
      state(
        "pause",
        t("challenge-paused"),
        button(t("resume"), () => redirect(`?challenge=${id}`), "primary"),
      ),
    );
  });

  view.onNotice = (text, key) => {
    if (phase === "asking" && key === "busy") {
      phase = "blocked";
      send({ type: "sync" });
    } else if (phase === "asking") {
      phase = "over";
      show(
        state(
          "info",
          text,
          button(t("home"), () => redirect(""), "primary"),
        ),
      );
    } else if (solo.isShown) {
      solo.remark(text);
    } else {
      toast(text);
    }
  };

  show(loading());
  view.whenReady(ask);
}
