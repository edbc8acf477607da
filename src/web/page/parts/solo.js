// A hand of the player's own game: its lives, points and clock, and what can be done with it.

/** @import { Hand, Lives, Move, Opponent, Outcome } from "../protocol.js" */
/** @import { View } from "../router.js" */
import { send } from "../connection.js";
import { button, fill, h, loadStyle, sumText } from "../dom.js";
import { haptic } from "../telegram.js";
import { duration, fromChat, phrase, t } from "../texts.js";
import { Board, tool } from "./board.js";
import { face, handArea, smallHand } from "./card.js";
import { Clock } from "./clock.js";
import { confirmFirst, iconButton, request, topBar } from "./frame.js";
import { icon } from "./icons.js";
import { pop, shake } from "./motion.js";
import { thoughtLine } from "./thought.js";

const SKIP_WITHIN_MS = 3000;

/** How a hand ended, in a line. @param {Outcome} outcome */
export function outcomeWords({ end, values, points, ms, solution, held }) {
  if (end === "solved") {
    const time = ms === null ? t("solved") : t("solved-in", { time: duration(ms) });
    return [icon("check"), time, " ", points !== null && h("b", { dir: "ltr" }, `+${points}`)];
  }
  const ending = t(`end-${end.replace("_", "-")}`);
  if (end === "looked_up" || held) return [ending];
  return solution
    ? [...phrase("one-way", { ending, sum: sumText(solution.sum) }), " ", thoughtLine(solution)]
    : phrase("no-way", { ending, cards: smallHand(values) });
}

export class Solo {
  #view;
  #board;
  #clock;
  /** @type {Hand | null} */
  #hand = null;
  /** A finished sum may have been lost with the connection. */
  #mayResend = false;
  #skipTimer = 0;

  #title = h("span");
  #lives = h("span", { class: "lives", role: "img" });
  #points = h("span", { class: "points" });
  #bar = topBar(
    this.#title,
    this.#lives,
    this.#points,
    iconButton("flag", t("stop"), () => this.#stop()),
  );
  #pace = h("div", { class: "pace" });
  #body = h("div", { class: "play" });
  #hint = tool("hint", t("hint"), () => this.#move({ type: "hint" }));
  #skip = tool("skip", t("skip"), () => this.#askToSkip());
  #noSolution = tool("none", t("no-solution"), () => this.#move({ type: "no_solution" }));

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    this.#clock = new Clock(view.signal);
    this.#board = new Board(view.signal, (sum) => this.#move({ type: "answer", sum }));
    view.on("welcome", () => (this.#mayResend = true));
    view.on("opponent", ({ game, hand, opponent }) => {
      if (game === this.#hand?.game && hand === this.#hand.hand) this.#showPace(opponent);
    });
    view.on("hint", ({ text }) => this.#sayHint(text));
    view.on("wrong", ({ text, lives }) => {
      this.#board.refuse(text);
      if (lives) this.#showLives(lives);
    });
  }

  get isShown() {
    return this.#body.isConnected;
  }

  get #isForLearning() {
    return this.#hand?.mode === "practice" || this.#hand?.mode === "drill";
  }

  /** @param {string} text */
  remark(text) {
    this.#board.remark(text);
  }

  /** @param {Hand} hand */
  show(hand) {
    const { cards, after } = hand;
    const mode = t(`mode-${hand.mode}`);
    if (after?.end === "solved" && this.isShown) this.#board.cheer();
    else if (after) haptic("error");
    if (!this.isShown)
      this.#view.show(
        { title: mode, look: "felt fixed" },
        this.#bar,
        this.#clock.element,
        this.#pace,
        this.#body,
      );

    const number = hand.of
      ? t("hand-of", { number: hand.hand, hands: hand.of })
      : t("hand", { number: hand.hand });
    const kind = hand.technique
      ? t("technique", { technique: hand.technique })
      : hand.level && t(`level-${hand.level}`);
    fill(this.#title, number, " ", h("small", {}, [mode, kind].filter(Boolean).join(" · ")));
    this.#showLives(hand.lives);
    this.#showPoints(hand.points);
    if (cards && hand.ms_left !== null)
      this.#clock.run(hand.ms_left, hand.ms_in_all ?? hand.ms_left);
    else this.#clock.hide();
    this.#hand = hand;
    this.#pace.hidden = hand.mode !== "duel";
    if (!this.#pace.hidden) this.#showPace(hand.opponent);

    if (!cards) return this.#showFaceDown(after);
    if (!this.#body.contains(this.#board.element)) fill(this.#body, this.#board.element);
    const hint = hand.holds_solutions ? [] : [this.#hint];
    this.#board.setTools(...hint, this.#skip, ...(hand.traps ? [this.#noSolution] : []));
    if (this.#board.deal(`${hand.game}/${hand.hand}`, cards)) {
      this.#disarmSkip();
      if (after)
        this.#board.say(
          outcomeWords(after),
          after.end === "solved" ? "good" : "",
        );
      else
        this.#board.say(
          [t("how"), hand.traps && t("how-traps"), hand.strict && t("how-strict")]
            .filter(Boolean)
            .join(" "),
        );
    } else if (this.#mayResend && this.#board.solution) {
      this.#move({ type: "answer", sum: this.#board.solution });
    }
    this.#mayResend = false;
    if (hand.hint) this.#sayHint(hand.hint);
    if (hand.again) this.#board.remark(t("again"));
  }

  /** Only a duel loads this. If it fails to, the duel is played without. @param {Opponent | null} opponent */
  async #showPace(opponent) {
    const hand = this.#hand;
    const loading = Promise.all([import("./pace.js"), loadStyle("duel")]);
    const [pace] = await loading.catch(() => []);
    if (pace && hand) fill(this.#pace, pace.paceOf(hand, opponent));
  }

  /** @param {Outcome | null} after */
  #showFaceDown(after) {
    const backs = [0, 1, 2, 3].map(() =>
      h("div", { class: "place" }, h("span", { class: "card" }, face(null))),
    );
    const next = button(t("next"), () => this.#move({ type: "next" }), "primary large");
    fill(
      this.#body,
      h(
        "div",
        { class: "board" },
        handArea(h("div", { class: "hand" }, backs)),
        h(
          "div",
          { class: "talk", role: "status" },
          h(
            "p",
            { class: after?.solution && "with-thought" },
            after ? outcomeWords(after) : t("face-down"),
          ),
        ),
        h("div", { class: "actions" }, next),
        this.#hand?.mode === "duel" && h("small", { class: "talk" }, t("duel-face-down")),
      ),
    );
    next.focus();
  }

  /** @param {string} text */
  #sayHint(text) {
    this.#board.say([icon("hint"), fromChat(text)], "hint");
  }

  /** @param {Lives | null} lives */
  #showLives(lives) {
    this.#lives.hidden = !lives;
    if (!lives) return;
    if (lives.left < this.#lives.querySelectorAll(".filled").length) shake(this.#lives);
    const all = lives.left + lives.lost;
    this.#lives.setAttribute("aria-label", t("lives", { left: lives.left, all }));
    fill(
      this.#lives,
      Array.from({ length: all }, (_, at) => icon(at < lives.left ? "hearts" : "lost")),
    );
  }

  /** @param {number | null} points */
  #showPoints(points) {
    this.#points.hidden = points === null;
    if (points === null) return;
    if (points > (this.#hand?.points ?? points)) pop(this.#points);
    fill(
      this.#points,
      h("span", { "aria-hidden": "true" }, points),
      h("span", { class: "unseen" }, t("points", { points })),
    );
  }

  /** @param {Move} action */
  #move(action) {
    if (!this.#hand) return;
    const message = /** @type {const} */ ({
      type: "move",
      game: this.#hand.game,
      hand: this.#hand.hand,
      action,
    });
    if (action.type !== "answer" || !this.#board.solution) request(message);
    else if (!send(message)) this.#board.remark(t("will-send"));
  }

  /** Outside practice and drills a skip has its price, so it takes two taps. */
  #askToSkip() {
    if (this.#isForLearning || this.#skipTimer) {
      this.#disarmSkip();
      return this.#move({ type: "skip" });
    }
    this.#skip.classList.add("armed");
    this.#skipTimer = setTimeout(() => this.#disarmSkip(), SKIP_WITHIN_MS);
    this.#board.remark(t("confirm-skip"));
  }

  #disarmSkip() {
    if (this.#skipTimer) this.#board.dropRemark();
    clearTimeout(this.#skipTimer);
    this.#skipTimer = 0;
    this.#skip.classList.remove("armed");
  }

  #stop() {
    const stop = () => this.#move({ type: "stop" });
    if (this.#hand?.pauses || this.#isForLearning) stop();
    else
      confirmFirst(
        t("stop-question"),
        t(this.#hand?.mode === "duel" ? "stop-duel" : this.#hand?.of ? "stop-set" : "stop-run"),
        t("stop-yes"),
        stop,
      );
  }
}
