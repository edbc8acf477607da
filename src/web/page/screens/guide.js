// A newcomer's first hand. It has no clock and counts for nothing, and each tap is prompted from
// wherever the taps so far have led.

/** @import { Card } from "../protocol.js" */
/** @import { Pile, Piles, Sign } from "../parts/piles.js" */
/** @import { View } from "../router.js" */
import { ownStorage } from "../connection.js";
import { button, h, sumText } from "../dom.js";
import { Board } from "../parts/board.js";
import { topBar } from "../parts/frame.js";
import { is24, joined, valueText } from "../parts/piles.js";
import { redirect } from "../router.js";
import { phrase, t } from "../texts.js";

/** The same as in the chat. @type {Card[]} */
const CARDS = [
  { value: 2, suit: "spades" },
  { value: 6, suit: "hearts" },
  { value: 7, suit: "clubs" },
  { value: 4, suit: "diamonds" },
];
/** In the order of their buttons. @type {Sign[]} */
const SIGNS = ["+", "−", "×", "÷"];

/**
 * The steps that lead on to 24 with no fraction and nothing below zero.
 * @param {(Pile | null)[]} places
 * @returns {{ from: number, sign: Sign, to: number }[]}
 */
function winningSteps(places) {
  const taken = places.flatMap((pile, place) => (pile ? [place] : []));
  const steps = taken.flatMap((from) =>
    SIGNS.flatMap((sign) => taken.filter((to) => to !== from).map((to) => ({ from, sign, to }))),
  );
  return steps.filter(({ from, sign, to }) => {
    const [left, right] = [places[from], places[to]];
    const made = left && right && joined(left, sign, right);
    if (!made || made.bottom !== 1 || made.top < 0) return false;
    const after = places.map((pile, place) => (place === to ? made : place === from ? null : pile));
    return taken.length === 2 ? is24(made) : winningSteps(after).length > 0;
  });
}

/**
 * The next tap of the winning step that keeps most of what has been tapped or dragged.
 * @param {Piles} piles
 * @returns {{ text: string, key: string, selector: string }}
 */
function promptOf({ places, selected, sign, target }) {
  /** @param {string} text @param {number} place */
  const card = (text, place) => {
    const pile = places[place];
    return { text, key: pile ? valueText(pile) : "", selector: `.place:nth-child(${place + 1})` };
  };
  const steps = winningSteps(places);
  const begun = steps.filter(({ from, to }) => from === selected && (target ?? to) === to);
  const signed = begun.find((step) => step.sign === sign);
  if (signed) return card("guide-second-card", signed.to);
  if (begun.length > 0) {
    const key = begun[0].sign;
    return { text: "guide-sign", key, selector: `.sign:nth-child(${SIGNS.indexOf(key) + 1})` };
  }
  if (steps.length > 0 && !sign && target === null) return card("guide-first-card", steps[0].from);
  return { text: "guide-undo", key: "", selector: ".tool:first-child" };
}

/** @param {View} view */
export function open(view) {
  const title = t("guide-title");
  const board = new Board(view.signal, answer, { moved: showPrompt, tapsOnly: true });

  function showPrompt() {
    const { text, key, selector } = promptOf(board.piles);
    board.say(phrase(text, { key: sumText(key) }));
    board.element.querySelector(".prompted")?.classList.remove("prompted");
    board.element.querySelector(selector)?.classList.add("prompted");
  }

  /** @param {string} sum */
  function answer(sum) {
    if (!board.solution) return showPrompt();
    ownStorage.set("played", "yes");
    view.show(
      { title, look: "felt" },
      topBar(title),
      h(
        "div",
        { class: "state" },
        h("h2", {}, phrase("guide-solved", { sum: sumText(sum) })),
        h("p", { role: "status" }, t("guide-next")),
        button(t("mode-practice"), () => redirect("?at=practice"), "primary"),
        button(t("play"), () => redirect("?at=play")),
      ),
    );
  }

  view.show(
    { title, look: "felt fixed" },
    topBar(title),
    h("p", { class: "guide-intro" }, t("guide-intro")),
    h("div", { class: "play" }, board.element),
  );
  board.deal("guide", CARDS);
  showPrompt();
}
