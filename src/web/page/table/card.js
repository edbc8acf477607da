// How a card, or a pile of them, looks and is named.

/** @import { Card, Hand } from "protocol" */
/** @import { Child } from "../dom.js" */
/** @import { Pile } from "./piles.js" */
import { h } from "../dom.js";
import { icon } from "../parts/icons.js";
import { phrase, t } from "../texts.js";
import { pileOf, STANDARD, valueText } from "./piles.js";

/** @typedef {Pick<Hand, "places" | "goal" | "plain"> & Partial<Pick<Hand, "ways">>} Terms */

/** @type {Record<number, string | undefined>} */
const LETTERS = { 1: "A", 11: "J", 12: "Q", 13: "K" };

/** `12, queen of hearts`, or for a pile `8/3, 8 ÷ 3`. @param {Pile} pile */
export function pileName(pile, plain = false) {
  const { card } = pile;
  if (card && plain) return valueText(pile);
  const what = card && t(`card-${card.suit}`, { rank: t("rank", { value: card.value }) });
  return `${valueText(pile)}, ${what ?? pile.sum}`;
}

/** With no pile, the back of a card. @param {Pile | null} pile */
export function face(pile, plain = false) {
  const look = !pile ? "face-down" : !pile.card ? "pile" : plain ? "plain" : pile.card.suit;
  const parts = pile && (pile.card ? cardParts(pile.card, plain) : pileParts(pile));
  return h("span", { class: `face ${look}`, "aria-hidden": "true" }, parts);
}

/** A card that is only looked at, or the back of one. @param {Card | null} card */
function shownCard(card, plain = false) {
  const named = card && { role: "img", "aria-label": pileName(pileOf(card), plain) };
  return h("span", { class: "card", ...named }, face(card && pileOf(card), plain));
}

/**
 * A hand that is only looked at. With no cards, it lies face down.
 * @param {Terms & { cards: Card[] | null }} hand
 */
export function shownHand(hand) {
  const places = Array.from({ length: hand.places }, (_, at) =>
    h("div", { class: "place" }, shownCard(hand.cards?.[at] ?? null, hand.plain)),
  );
  return [aim(hand), handArea(h("div", { class: "hand" }, places), hand)];
}

/** @param {number} count @param {number} target */
const is24 = (count, target) => count === 4 && target === STANDARD.target;

/** The number to make, above any hand but one of 24. @param {Terms} terms */
export const aim = ({ places, goal }) =>
  goal &&
  !is24(places, goal.target) &&
  h(
    "p",
    { class: "aim", "aria-live": "polite" },
    phrase("make-target", { target: h("b", {}, goal.target) }),
  );

/** @param {Card} card @param {boolean} plain */
function cardParts({ value, suit }, plain) {
  if (plain) return h("span", { class: "value" }, value);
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
 * @param {Child} hand @param {Terms} terms
 */
export const handArea = (hand, { places }) =>
  h(
    "div",
    { key: `area ${places}`, class: "hand-area", oncreate: (area) => fitCards(area, places) },
    hand,
  );

/** @param {HTMLElement} area @param {number} count */
function fitCards(area, count) {
  new ResizeObserver(([{ contentRect }]) => {
    const { width, height } = contentRect;
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const inRow = width >= 0.375 * count * height;
    const gap = inRow
      ? 0.024 * width
      : Math.min(Math.max(0.6 * rem, 0.04 * Math.min(width, height)), 1.4 * rem);
    const card = inRow
      ? Math.min((width - (count - 1) * gap) / count - 0.2 * rem, (height - rem) / TALL)
      : Math.min((width - gap) / 2 - 0.5 * rem, (height - gap - rem) / 2 / TALL);
    area.style.setProperty("--columns", String(inRow ? count : 2));
    area.classList.toggle("uneven", !inRow && count === 3);
    area.style.setProperty("--gap", `${gap}px`);
    area.style.setProperty("--w", `${Math.max(card, 0)}px`);
  }).observe(area);
}

/**
 * A hand in small, where its suits do not matter.
 * @param {{ values: number[], target?: number }} hand
 */
export function smallHand({ values, target = STANDARD.target }) {
  const isPlain = is24(values.length, target);
  const label = values.join(" ") + (isPlain ? "" : `, ${t("make-target", { target })}`);
  return h(
    "span",
    { class: "small-hand", role: "img", "aria-label": label },
    values.map((value) => h("span", {}, value)),
    !isPlain && h("b", {}, target),
  );
}
