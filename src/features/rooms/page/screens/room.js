// A room: joining it, following it, and showing the scene for its stage.

/** @import { Room, Seat, SeatedMember, Wrong } from "protocol" */
/** @import { Line, Reply } from "../../../../web/page/connection.js" */
/** @import { Screen } from "../../../../web/page/screen.js" */
/** @import { RoomState } from "../scene.js" */
import { ask, attend, send } from "../../../../web/page/connection.js";
import { button, h, redraw } from "../../../../web/page/dom.js";
import { homeButton, loading, onFelt, state } from "../../../../web/page/parts/frame.js";
import { namePrompt } from "../../../../web/page/parts/name.js";
import { lastRoom, rememberRoom } from "../../../../web/page/parts/way-back.js";
import { redirect, reopen } from "../../../../web/page/router.js";
import { Board } from "../../../../web/page/table/board.js";
import { clock } from "../../../../web/page/table/clock.js";
import { burst } from "../../../../web/page/table/motion.js";
import { t } from "../../../../web/page/texts.js";
import { roomBar } from "../bar.js";
import { endScene } from "../end.js";
import { handScene, pausedScene } from "../hand.js";
import { lobbyScene } from "../lobby.js";
import { revealScene } from "../reveal.js";
import { rushScene } from "../rush.js";
import { roomTitle } from "../scene.js";
import { play } from "../sound.js";

/** A room that has not moved for this long is no longer a lesson, and keeps nobody signed in. */
const LONGEST_LULL_MS = 90 * 60 * 1000;

/** @param {Screen} screen */
export function open(screen) {
  const code = screen.text("room").replace(/[\s-]/g, "").toUpperCase().slice(0, 12);
  const title = roomTitle(code);
  const board = new Board(screen.signal, { answer });
  /** @type {Map<number, SeatedMember>} */
  const members = new Map();
  /** @type {Room | null} */
  let info = null;
  /** @type {Seat | null} */
  let seat = null;
  /** Why the player is not in it. @type {Line | null} */
  let outside = null;
  let progress = { have: 0, present: 0 };
  let heardAt = 0;
  /** The game and the number of the last hand that was seen open. */
  let seen = "";
  /** @type {RoomState["own"]} */
  let own = { hand: 0, hint: null, seeksMore: false, skipsUntil: 0 };

  /** @param {string} sum @returns {Promise<Reply<Wrong | undefined>> | void} */
  function answer(sum) {
    if (!info || !seat || !("game" in info.stage)) return;
    const { game } = info.stage;
    const { hand } = info.stage.type === "hand" ? info.stage : seat;
    const type = own.seeksMore ? "another_way" : "answer";
    return ask({ type: "room", code, request: { type, game, hand, sum } });
  }

  /** For each way that is found, the cards are laid out afresh. */
  function deal() {
    if (info?.stage.type === "rush" && seat) {
      if (own.hand !== seat.hand)
        own = { hand: seat.hand, hint: null, seeksMore: false, skipsUntil: 0 };
      return board.deal(`${info.stage.game}/${seat.hand}`, seat.own_hand);
    }
    if (info?.stage.type !== "hand") return board.deal("", null);
    const found = seat?.hand === info.stage.hand && seat.ways?.[0];
    const ways = found ? { found: [], all: 0 } : null;
    board.deal(`${seen}/${found || 0}`, { ...info.stage, ways });
  }

  const join = (name = "") => ask({ type: "join", code, name });

  /** @param {Line} why */
  function stayOut(why) {
    outside = why;
    info = seat = null;
    attend(0);
    if (lastRoom() === code) rememberRoom(null);
    redraw();
  }

  screen.on("Room", (view) => {
    const { stage } = view;
    const isNews = stage.type === "end" && info?.stage.type !== "end";
    if (isNews && (stage.leaders.length > 0 || view.together?.solved)) {
      burst();
      play("end");
    }
    if (stage.type === "hand" && seen !== `${stage.game}/${stage.hand}`) {
      seen = `${stage.game}/${stage.hand}`;
      own = { hand: stage.hand, hint: null, seeksMore: false, skipsUntil: 0 };
      // One that is left over from the last game may have this hand's number.
      if (seat && info?.stage.type === "end") seat = { ...seat, ways: null };
      play("deal");
    }
    if (stage.type === "rush" && seen !== `${stage.game}`) {
      seen = `${stage.game}`;
      own = { ...own, hand: 0 };
      play("deal");
    }
    info = progress = view;
    outside = null;
    heardAt = performance.now();
    attend(stage.type === "end" ? 0 : LONGEST_LULL_MS);
    rememberRoom(stage.type === "end" ? null : code);
    deal();
  });
  screen.on("Seat", (view) => {
    const isSame = seat?.solved && seat.hand === view.hand && seat.other_ways >= view.other_ways;
    const hasRushed = info?.stage.type === "rush" && seat && view.solves > seat.solves;
    if (hasRushed || (view.solved && seat && !isSame)) {
      board.cheer();
      play("solve");
    }
    seat = view;
    deal();
  });
  screen.on("Progress", (view) => (progress = view));
  screen.on("Roster", (view) => {
    members.clear();
    view.members.forEach((member) => members.set(member.seat, member));
  });
  screen.on("Member", ({ member }) => members.set(member.seat, member));
  screen.on("MemberRemoved", (member) => members.delete(member.seat));
  screen.on("left_room", stayOut);
  screen.whenReady(() => outside ?? join().catch(stayOut));
  screen.signal.addEventListener("abort", () => {
    attend(0);
    send({ type: "leave" });
  });
  stayAwake(screen);

  /** What a dialog shows follows the room too. @returns {RoomState | null} */
  function now() {
    if (!info || !seat) return null;
    // No seat comes with a new hand, so the last one may speak of an earlier hand.
    const isCurrent =
      "hand" in info.stage ? info.stage.hand === seat.hand : info.stage.type === "rush";
    const current = isCurrent
      ? seat
      : { ...seat, solved: false, gained: 0, out: false, timed_out: false, ways: null };
    const sawHand = "hand" in info.stage ? own.hand === info.stage.hand : seen !== "";
    return {
      screen,
      info,
      seat: current,
      own,
      sawHand,
      progress,
      heardAt,
      board,
      members: [...members.values()],
    };
  }

  return () => {
    const room = now();
    if (outside?.key === "room-name-wanted")
      return onFelt(title, namePrompt(t("name-question"), t("room-name"), t("join"), join));
    if (!room) return onFelt(title, outside ? turnedAway(outside) : loading());
    const { stage } = room.info;
    const { extra_ms: extra, lost_ms: lost } = room.seat;
    const key = `${stage.type} ${"hand" in stage && stage.hand}`;
    return {
      title,
      key,
      look: `felt ${"ms_left" in stage ? "fixed" : ""} ${room.seat.plays ? "" : "projector"}`,
      content: [
        roomBar(room, now),
        "seconds" in stage &&
          stage.seconds !== null &&
          clock(
            heardAt + stage.ms_left - stage.ms_over + extra - lost,
            stage.seconds * 1000 + extra,
          ),
        h("div", { key: stage.type, class: "play" }, sceneOf(room)),
      ],
    };
  };
}

/** @param {Line} why */
function turnedAway({ key, text }) {
  const codes = {
    "no-such-room": "?at=join",
    "room-expired": "?at=join",
    "room-class-only": "?classes",
  }[key];
  const next = codes
    ? button(t("another-code"), () => redirect(codes), "primary")
    : button(t("retry"), reopen, "primary");
  return state(key === "room-locked" ? "lock" : "info", text, next, homeButton(""));
}

/** @param {RoomState} room */
function sceneOf(room) {
  const { stage } = room.info;
  switch (stage.type) {
    case "lobby":
      return lobbyScene(room);
    case "hand":
      return handScene(room, stage);
    case "rush":
      return rushScene(room, stage);
    case "paused":
      return pausedScene(room, stage);
    case "reveal":
      return revealScene(room, stage);
    case "end":
      return endScene(room, stage);
  }
}

/**
 * Keeps a waiting phone or a projector from dimming, where the browser allows it.
 * @param {Screen} screen
 */
function stayAwake(screen) {
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  let lock;
  const release = () => lock?.then((held) => held?.release());
  screen.whenReady(() => {
    release();
    lock = navigator.wakeLock?.request().catch(() => null);
  });
  screen.signal.addEventListener("abort", release);
}
