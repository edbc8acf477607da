// A hand of the player's own game: its lives, points and clock, and what can be done with it.

/** @import { Hand, HandOutcome, LivesLeft } from "protocol" */
/** @import { Child } from "../../../web/page/dom.js" */
/** @import { Scene, Screen } from "../../../web/page/screen.js" */
import { ask } from "../../../web/page/connection.js";
import { actions, button, h, small, sumText } from "../../../web/page/dom.js";
import { confirmFirst } from "../../../web/page/parts/forms.js";
import { iconButton, topBar } from "../../../web/page/parts/frame.js";
import { icon } from "../../../web/page/parts/icons.js";
import { thoughtLine } from "../../../web/page/parts/thought.js";
import { ownStorage } from "../../../web/page/session.js";
import { Board, pointsBadge, talk, tool } from "../../../web/page/table/board.js";
import { shownHand, smallHand } from "../../../web/page/table/card.js";
import { clock } from "../../../web/page/table/clock.js";
import { shake } from "../../../web/page/table/motion.js";
import { haptic } from "../../../web/page/telegram.js";
import { duration, fromChat, hasText, phrase, t } from "../../../web/page/texts.js";
import { move } from "./start.js";

const SKIP_WITHIN_MS = 3000;

/** How a hand ended, in a line. @param {HandOutcome} outcome */
export function outcomeWords(outcome) {
  const { end, points, ms, solution, held, ways } = outcome;
  if (ways.length > 0) return [t("ways-all"), sums(ways)];
  if (end === "solved") {
    const time = ms === null ? t("solved") : t("solved-in", { time: duration(ms) });
    return [icon("check"), time, " ", points !== null && h("b", { dir: "ltr" }, `+${points}`)];
  }
  const ending = t(`end-${end.replace("_", "-")}`);
  if (end === "looked_up" || held) return [ending];
  return solution
    ? [...phrase("one-way", { ending, sum: sumText(solution.sum) }), " ", thoughtLine(solution)]
    : phrase("no-way", { ending, cards: smallHand(outcome) });
}

/** @param {string[]} ways */
const sums = (ways) => ways.map((way, at) => [at > 0 ? "; " : " ", sumText(way)]);

export class OwnHand {
  #screen;
  #board;
  /** @type {Hand | null} */
  #hand = null;
  #endsAt = 0;
  /** Until then, a tap on Skip is the second. */
  #armedUntil = 0;

  /** @param {Screen} screen */
  constructor(screen) {
    this.#screen = screen;
    this.#board = new Board(screen.signal, {
      answer: (sum) => (this.#hand ? move(this.#hand, { type: "answer", sum }) : undefined),
    });
  }

  /** @param {Hand | null} hand */
  follow(hand) {
    const before = this.#hand;
    this.#hand = hand;
    const isTimed = hand?.cards && hand.ms_left !== null;
    this.#screen.beforeLeaving = isTimed && !hand.in_chat ? warnOfClock : null;
    if (!hand) return;
    this.#endsAt = performance.now() + (hand.ms_left ?? 0);
    if (hand.after?.end === "solved") ownStorage.set("played", "yes");
    if (before?.game === hand.game && before.hand !== hand.hand) {
      this.#armedUntil = 0;
      if (hand.after?.end === "solved") this.#board.cheer();
      else haptic("error");
    } else if (before?.ways && before.ways.found.length !== hand.ways?.found.length) {
      this.#board.cheer();
    }
    if (hand.hint !== before?.hint) this.#board.remark(null);
    this.#board.deal(`${hand.game}/${hand.hand}/${hand.ways?.found.length}`, hand);
  }

  /** @param {Hand} hand @param {Child} beside @returns {Scene} */
  draw(hand, beside) {
    const { cards, lives, points, stage, level, ways, hand: number, of: hands } = hand;
    const title = t(`mode-${hand.mode}`);
    const kind = stage ?? (level && t(`level-${level}`));
    const bar = topBar(
      [
        hands ? t("hand-of", { number, hands }) : t("hand", { number }),
        " ",
        small(title, kind && ` · ${kind}`),
      ],
      lives && hearts(lives),
      points !== null && pointsBadge(points),
      iconButton("flag", t("stop"), () => stop(hand)),
    );
    const content = [
      bar,
      cards && hand.ms_left !== null && clock(this.#endsAt, hand.ms_in_all ?? hand.ms_left),
      beside && h("div", { class: "beside" }, beside),
      // A drill's has been read on the screen that started it.
      hand.lesson && hand.mode !== "drill" && h("p", { class: "lesson" }, fromChat(hand.lesson)),
      cards &&
        ways &&
        h(
          "p",
          { class: "lesson" },
          h("b", {}, t("ways-found", { found: ways.found.length, all: ways.all })),
          h("br"),
          sums(ways.found),
        ),
      hand.in_chat &&
        h(
          "div",
          { class: "beside in-chat" },
          h("p", {}, t("in-chat")),
          button(t("play-here"), () => ask({ type: "continue" })),
        ),
      h("div", { class: "play" }, cards ? this.#drawBoard(hand) : faceDown(hand)),
    ];
    return { title, look: "felt fixed", key: "hand", content };
  }

  /** @param {Hand} hand */
  #drawBoard(hand) {
    const armedFor = this.#armedUntil - performance.now();
    if (armedFor > 0) this.#screen.redrawIn(armedFor + 1);
    return this.#board.draw(armedFor > 0 ? [t("confirm-skip")] : standingWords(hand), [
      hand.has_hints && tool("hint", t("hint"), () => move(hand, { type: "hint" })),
      tool("skip", t("skip"), () => this.#skip(hand), {
        class: armedFor > 0 ? "tool armed" : "tool",
      }),
      hand.traps && tool("none", t("no-solution"), () => this.#claimNoSolution(hand)),
    ]);
  }

  /** @param {Hand} hand */
  async #claimNoSolution(hand) {
    const { view: wrong } = await move(hand, { type: "no_solution" });
    if (wrong) this.#board.remark(fromChat(wrong.text), "bad");
  }

  /** Where a skip has its price, it takes two taps. @param {Hand} hand */
  #skip(hand) {
    const isMeant = isForLearning(hand) || performance.now() < this.#armedUntil;
    this.#armedUntil = isMeant ? 0 : performance.now() + SKIP_WITHIN_MS;
    this.#board.remark(null);
    return isMeant && move(hand, { type: "skip" });
  }
}

/** @param {Hand} hand */
const isForLearning = ({ mode }) => ["practice", "drill", "placing"].includes(mode);

/** @param {() => void} leave */
const warnOfClock = (leave) =>
  confirmFirst(t("leave-question"), t("leave-detail"), t("leave-yes"), leave);

/** @param {Hand} hand */
function stop(hand) {
  const end = () => move(hand, { type: "stop" });
  if (hand.pauses || isForLearning(hand)) return end();
  const detail = hasText(`stop-${hand.mode}`) ? t(`stop-${hand.mode}`) : t("stop-set");
  return confirmFirst(t("stop-question"), detail, t("stop-yes"), end);
}

/** @param {Hand} hand @returns {Parameters<typeof talk>} */
function standingWords({ hint, again, after, traps, strict, goal, ways }) {
  if (hint) return [[icon("hint"), fromChat(hint)], "hint"];
  if (again) return [t("again")];
  if (ways?.found.length) return [t("ways-left", { count: ways.all - ways.found.length }), "good"];
  if (after) return [outcomeWords(after), after.end === "solved" ? "good" : "with-thought"];
  const notes = [ways && t("how-every-way"), traps && t("how-traps"), strict && t("how-strict")];
  return [[goal && t("how", { target: goal.target }), ...notes].filter(Boolean).join(" ")];
}

/** @param {Hand} hand */
function faceDown(hand) {
  const onclick = () => move(hand, { type: "next" });
  return h(
    "div",
    { key: "face-down", class: "board" },
    shownHand(hand),
    hand.again || hand.after
      ? talk(...standingWords({ ...hand, hint: null }))
      : talk(t("face-down")),
    actions(
      h(
        "button",
        { type: "button", class: "button primary large", autofocus: true, onclick },
        t("next"),
      ),
    ),
  );
}

/** @param {LivesLeft} lives */
function hearts({ left, lost }) {
  const label = t("lives", { left, all: left + lost });
  return h(
    "span",
    {
      key: label,
      class: "lives",
      role: "img",
      "aria-label": label,
      oncreate: (row) => lost > 0 && shake(row),
    },
    Array.from({ length: left + lost }, (_, at) => icon(at < left ? "hearts" : "lost")),
  );
}
