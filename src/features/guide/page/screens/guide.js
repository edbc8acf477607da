// A newcomer's first hand. It has no clock and counts for nothing, and each tap is prompted from
// wherever the taps so far have led.

/** @import { Goal, GuidedHand } from "protocol" */
/** @import { Screen, Watched } from "../../../../web/page/screen.js" */
/** @import { Pile, Piles, Sign } from "../../../../web/page/table/piles.js" */
import { button, h, sumText } from "../../../../web/page/dom.js";
import { onFelt, shown } from "../../../../web/page/parts/frame.js";
import { redirect } from "../../../../web/page/router.js";
import { ownStorage } from "../../../../web/page/session.js";
import { Board } from "../../../../web/page/table/board.js";
import { breachBy, joined, printed, reaches, valueText } from "../../../../web/page/table/piles.js";
import { phrase, t } from "../../../../web/page/texts.js";
import { start } from "../../../play/page/start.js";

/**
 * The steps that lead on to the target with no fraction and nothing below zero.
 * @param {(Pile | null)[]} places @param {Goal} goal
 * @returns {{ from: number, sign: Sign, to: number }[]}
 */
function winningSteps(places, goal) {
  const taken = places.flatMap((pile, place) => (pile ? [place] : []));
  const steps = taken.flatMap((from) =>
    printed(goal.signs).flatMap((sign) =>
      taken.filter((to) => to !== from).map((to) => ({ from, sign, to })),
    ),
  );
  return steps.filter(({ from, sign, to }) => {
    const [left, right] = [places[from], places[to]];
    const made = left && right && joined(left, sign, right);
    if (!made || breachBy(made, { ...goal, whole: true })) return false;
    const after = places.map((pile, place) => (place === to ? made : place === from ? null : pile));
    return taken.length === 2 ? reaches(made, goal) : winningSteps(after, goal).length > 0;
  });
}

/**
 * The next tap of the winning step that keeps most of what has been tapped or dragged.
 * @param {Piles} piles
 * @returns {{ text: string, key: string, selector: string }}
 */
function promptOf({ places, selected, sign, target, goal }) {
  /** @param {string} text @param {number} place */
  const card = (text, place) => {
    const pile = places[place];
    return { text, key: pile ? valueText(pile) : "", selector: `.place:nth-child(${place + 1})` };
  };
  const steps = winningSteps(places, goal);
  const begun = steps.filter(({ from, to }) => from === selected && (target ?? to) === to);
  const signed = begun.find((step) => step.sign === sign);
  if (signed) return card("guide-second-card", signed.to);
  if (begun.length > 0) {
    const key = begun[0].sign;
    const nth = printed(goal.signs).indexOf(key) + 1;
    return { text: "guide-sign", key, selector: `.sign:nth-child(${nth})` };
  }
  if (steps.length > 0 && !sign && target === null) return card("guide-first-card", steps[0].from);
  return { text: "guide-undo", key: "", selector: ".tool:first-child" };
}

/** @param {Screen} screen */
export function open(screen) {
  const title = t("guide-title");
  const board = new Board(screen.signal, { answer, tapsOnly: true });
  /** @type {Watched<GuidedHand>} */
  const hand = screen.watch({ type: "guide" }, (view) => board.deal(`${view.goal?.target}`, view));

  function answer() {
    if (board.solution) ownStorage.set("played", "yes");
    else board.remark(null);
  }

  /** @param {string} selector */
  function pointAt(selector) {
    document.querySelector(".prompted")?.classList.remove("prompted");
    document.querySelector(selector)?.classList.add("prompted");
  }

  return () => {
    const { target } = board.piles.goal;
    if (!hand.view)
      return onFelt(
        title,
        shown(hand, () => null),
      );
    if (board.solution) return onFelt(title, solved(board.solution, target));
    const { text, key, selector } = promptOf(board.piles);
    queueMicrotask(() => pointAt(selector));
    const prompt = phrase(text, { key: sumText(key), target });
    const table = h("div", { class: "play guided" }, board.draw([prompt]));
    const intro = h("p", { class: "lesson" }, t("guide-intro", { target }));
    return { ...onFelt(title, [intro, table]), look: "felt fixed" };
  };
}

/** @param {string} sum @param {number} target */
const solved = (sum, target) =>
  h(
    "div",
    { class: "state" },
    h("h2", {}, phrase("guide-solved", { sum: sumText(sum), target })),
    h("p", { role: "status" }, t("guide-next")),
    button(t("mode-practice"), () => start({ type: "practice" }, redirect), "primary"),
    button(t("play"), () => start({ type: "run", level: null }, redirect)),
  );
