// How a card, or a pile of them, looks and is named.

/** @import { Card } from "protocol" */
/** @import { Child } from "../dom.js" */
/** @import { Pile } from "./piles.js" */
import { h } from "../dom.js";
import { icon } from "../parts/icons.js";
import { t } from "../texts.js";
import { pileOf, valueText } from "./piles.js";

/** @type {Record<number, string | undefined>} */
const LETTERS = { 1: "A", 11: "J", 12: "Q", 13: "K" };

/** `12, queen of hearts`, or for a pile `8/3, 8 ÷ 3`. @param {Pile} pile */
export function pileName(pile) {
  const { card } = pile;
  const what = card && t(`card-${card.suit}`, { rank: t("rank", { value: card.value }) });
  return `${valueText(pile)}, ${what ?? pile.sum}`;
}

/** With no pile, the back of a card. @param {Pile | null} pile */
export function face(pile) {
  const look = !pile ? "face-down" : (pile.card?.suit ?? "pile");
  const parts = pile && (pile.card ? cardParts(pile.card) : pileParts(pile));
  return h("span", { class: `face ${look}`, "aria-hidden": "true" }, parts);
}

/** A card that is only looked at, or the back of one. @param {Card | null} card */
function shownCard(card) {
  const named = card && { role: "img", "aria-label": pileName(pileOf(card)) };
  return h("span", { class: "card", ...named }, face(card && pileOf(card)));
}

/** A hand that is only looked at. With no cards, it lies face down. @param {Card[] | null} cards */
export function shownHand(cards) {
  const places = (cards ?? [null, null, null, null]).map((card) =>
    h("div", { class: "place" }, shownCard(card)),
  );
  return handArea(h("div", { class: "hand" }, places));
}

/** @param {Card} card */
function cardParts({ value, suit }) {
  const corner = () =>
    h("span", { class: "corner", "data-rank": LETTERS[value] ?? value }, icon(suit));
  return [
    corner(),
    value > 10 && icon("crown"),
    h("span", { class: "value" }, value),
    icon(suit),
    corner(),
  ];
}

/** @param {Pile} pile */
function pileParts(pile) {
  const text = valueText(pile);
  const [top, bottom] = text.split("/");
  const fraction = h("span", { class: "fraction" }, h("span", {}, top), " ", h("span", {}, bottom));
  const isWhole = pile.bottom === 1;
  const look = !isWhole || text.length > 3 ? "value small" : "value";
  return [
    h("span", { class: look }, isWhole ? text : fraction),
    " ",
    h("span", { class: "working" }, pile.sum),
  ];
}

/** A card's height over its width. */
const TALL = 1.36;

/**
 * The space around a hand, whose cards are made as large as fits: in a row if the space is wide,
 * and else two by two.
 * @param {Child} hand
 */
export const handArea = (hand) => h("div", { class: "hand-area", oncreate: fitCards }, hand);

/** @param {HTMLElement} area */
function fitCards(area) {
  new ResizeObserver(([{ contentRect }]) => {
    const { width, height } = contentRect;
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const inRow = width >= 1.5 * height;
    const gap = inRow
      ? 0.024 * width
      : Math.min(Math.max(0.6 * rem, 0.04 * Math.min(width, height)), 1.4 * rem);
    const card = inRow
      ? Math.min((width - 3 * gap) / 4 - 0.2 * rem, (height - rem) / TALL)
      : Math.min((width - gap) / 2 - 0.5 * rem, (height - gap - rem) / 2 / TALL);
    area.style.setProperty("--columns", inRow ? "4" : "2");
    area.style.setProperty("--gap", `${gap}px`);
    area.style.setProperty("--w", `${Math.max(card, 0)}px`);
  }).observe(area);
}

/** A hand in small, where its suits do not matter. @param {number[]} values */
export const smallHand = (values) =>
  h(
    "span",
    { class: "small-hand", role: "img", "aria-label": values.join(" ") },
    values.map((value) => h("span", {}, value)),
  );
