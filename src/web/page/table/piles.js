// What a player's taps have made of a hand: card, sign, card joins two piles into one.

/** @import { Card, Goal } from "protocol" */

/** @typedef {"+" | "−" | "×" | "÷"} Sign */
/**
 * @typedef {object} Pile
 * @property {number} top The value is `top / bottom`, in lowest terms.
 * @property {number} bottom Always positive.
 * @property {string} sum
 * @property {number} binding How tightly the sum holds together, which decides its brackets.
 * @property {Card} [card] While it is a single card.
 */

/** @param {Card} card @returns {Pile} */
export const pileOf = (card) => ({
  top: card.value,
  bottom: 1,
  sum: String(card.value),
  binding: 3,
  card,
});

/** `8/3`, `−5`. @param {Pile} pile */
export const valueText = ({ top, bottom }) =>
  `${top < 0 ? "−" : ""}${Math.abs(top)}${bottom === 1 ? "" : `/${bottom}`}`;

/** @type {Goal} */
export const STANDARD = { target: 24, signs: "+-*/", whole: false };

/** Each sign as a goal writes it, and as it is printed. @type {Record<string, Sign>} */
export const PRINTED = { "+": "+", "-": "−", "*": "×", "/": "÷" };

/** @param {string} signs A goal's. */
export const printed = (signs) => [...signs].map((sign) => PRINTED[sign]);

/** @param {Pile} pile @param {Goal} goal */
export const reaches = (pile, goal) => pile.top === goal.target && pile.bottom === 1;

/** Why the goal allows no step that makes this. @param {Pile} pile @param {Goal} goal */
export const breachBy = ({ top, bottom }, { whole }) =>
  whole && (top < 0 ? "below-zero" : bottom !== 1 && "fraction");

/** @param {number} a @param {number} b @returns {number} */
const commonDivisor = (a, b) => (b === 0 ? Math.abs(a) : commonDivisor(b, a % b));

/** @param {Pile} pile @param {number} binding */
const bracketed = (pile, binding) => (pile.binding < binding ? `(${pile.sum})` : pile.sum);

/** @param {Sign} sign */
const bindingOf = (sign) => (sign === "+" || sign === "−" ? 1 : 2);

/**
 * `null` for a division by zero.
 * @param {Pile} left @param {Sign} sign @param {Pile} right
 * @returns {Pile | null}
 */
export function joined(left, sign, right) {
  const [top, bottom] = {
    "+": [left.top * right.bottom + right.top * left.bottom, left.bottom * right.bottom],
    "−": [left.top * right.bottom - right.top * left.bottom, left.bottom * right.bottom],
    "×": [left.top * right.top, left.bottom * right.bottom],
    "÷": [left.top * right.bottom, left.bottom * right.top],
  }[sign];
  if (bottom === 0) return null;
  const divisor = commonDivisor(top, bottom) * Math.sign(bottom);
  const binding = bindingOf(sign);
  const sum = `${bracketed(left, binding)} ${sign} ${bracketed(right, binding + 1)}`;
  return { top: top / divisor, bottom: bottom / divisor, sum, binding };
}

export class Piles {
  /** By place on the table; `null` where a card has left. @type {(Pile | null)[]} */
  places;
  /** @type {number | null} */
  selected = null;
  /** @type {Sign | null} */
  sign = null;
  /**
   * The place that the selected pile was dropped on, until a sign is picked.
   * @type {number | null}
   */
  target = null;
  /** @type {(Pile | null)[][]} */
  #earlier = [];

  /** @param {Card[]} cards @param {Goal} goal */
  constructor(cards, goal) {
    this.goal = goal;
    this.places = cards.map(pileOf);
  }

  /** The one pile, once all the cards are in it. */
  get whole() {
    const isOne = this.#earlier.length === this.places.length - 1;
    return isOne ? (this.places.find(Boolean) ?? null) : null;
  }

  get isUntouched() {
    return this.selected === null && this.#earlier.length === 0;
  }

  /** The step under way, as the start of a typed sum. */
  get begun() {
    const pile = this.selected === null ? null : this.places[this.selected];
    if (!pile) return "";
    return this.sign ? `${bracketed(pile, bindingOf(this.sign))} ${this.sign} ` : pile.sum;
  }

  /** @param {number | null} place @param {number | null} [target] */
  select(place, target = null) {
    this.selected = place;
    this.sign = null;
    this.target = target;
  }

  /**
   * The pile that they make lies at `to`, and is selected.
   * @param {number} from @param {number} to @param {Pile} pile
   */
  join(from, to, pile) {
    this.#earlier.push(this.places);
    this.places = this.places.map((other, place) =>
      place === to ? pile : place === from ? null : other,
    );
    this.select(to);
  }

  /** Takes back the sign or the drop, else the last step, else the selection. */
  undo() {
    if (this.sign || this.target !== null) return this.select(this.selected);
    this.places = this.#earlier.pop() ?? this.places;
    this.select(null);
  }

  reset() {
    this.places = this.#earlier[0] ?? this.places;
    this.#earlier = [];
    this.select(null);
  }
}
