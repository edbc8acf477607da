// Where a hand is solved, alone or in a room: the cards, a line of talk, the signs and the tools.

/** @import { Card, Wrong } from "protocol" */
/** @import { Attributes, Child } from "../dom.js" */
/** @import { Icon } from "../parts/icons.js" */
/** @import { Terms } from "./card.js" */
/** @import { Sign } from "./piles.js" */
import { Refusal, status } from "../connection.js";
import { h, make, redraw, render, sumText } from "../dom.js";
import { refusalText, toast } from "../parts/frame.js";
import { icon } from "../parts/icons.js";
import { allowSwipe, haptic } from "../telegram.js";
import { fromChat, phrase, t } from "../texts.js";
import { aim, face, handArea, pileName } from "./card.js";
import { quickenTaps, watchCards } from "./drag.js";
import { watchKeys } from "./keys.js";
import { burst, dealIn, pop, shake, slideOnto } from "./motion.js";
import { breachBy, joined, Piles, printed, reaches, STANDARD, valueText } from "./piles.js";

/** @type {[Sign, Icon][]} */
const SIGNS = [
  ["+", "plus"],
  ["−", "minus"],
  ["×", "times"],
  ["÷", "divide"],
];
const LONGEST_SUM = 200;

/**
 * @param {Icon} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Attributes} [more]
 */
export const tool = (name, label, onclick, more = {}) =>
  h(
    "button",
    { type: "button", key: name, class: "tool", onclick, ...more },
    icon(name),
    h("span", {}, label),
  );

/** @param {number} points */
export const pointsBadge = (points) =>
  h(
    "span",
    { key: `points ${points}`, class: "points", oncreate: (badge) => points > 0 && pop(badge) },
    h("span", { "aria-hidden": "true" }, points),
    h("span", { class: "unseen" }, t("points", { points })),
  );

/** @param {Child} words @param {string} [tone] `good`, `bad`, `hint` or `with-thought`. */
export const talk = (words, tone = "") =>
  h("div", { class: "talk", role: "status" }, words && h("p", { class: tone }, words));

export class Board {
  piles = new Piles([], STANDARD);
  /** @type {Terms} */
  terms = { places: 4, goal: null, plain: false };
  #key = "";
  #options;
  #isOpen = false;
  #isTyping = false;
  #typed = "";
  #hasCheered = false;
  /** The last answer, until it has been judged. @type {string | null} */
  #given = null;
  /** How many answers the server has yet to reply to. */
  #waiting = 0;
  /** What is said until the next move. @type {[Child, string] | null} */
  #remark = null;

  #cards = [0, 1, 2, 3].map(
    () => /** @type {HTMLButtonElement} */ (make(h("button", { type: "button", class: "card" }))),
  );
  #places = this.#cards.map((card) => make(h("div", { class: "place" }, card)));
  #hand = make(h("div", { class: "hand", role: "group", "aria-label": t("cards") }, this.#places));

  /**
   * @param {AbortSignal} signal
   * @param {{ answer: (sum: string) => Promise<{ view?: Wrong }> | void, tapsOnly?: boolean }} options
   */
  constructor(signal, options) {
    this.#options = options;
    watchCards(this.#cards, {
      tap: (place) => this.tap(place),
      drop: (from, to) => this.#drop(from, to),
    });
    watchKeys(this, signal);
    // Asked for at the start of a drag, it would come too late for that drag.
    allowSwipe(false);
    signal.addEventListener("abort", () => allowSwipe(true));
  }

  get isOpen() {
    return this.#hand.isConnected;
  }

  /** The tapped sum, if it makes the target. */
  get solution() {
    const { whole, goal } = this.piles;
    return whole && reaches(whole, goal) ? whole.sum : null;
  }

  /** Those that the hand allows. */
  get signs() {
    return printed(this.piles.goal.signs);
  }

  /**
   * Follows the hand in play, which has no cards while they are hidden. The same hand keeps its
   * piles, and an answer that met its pause is sent again when it goes on.
   * @param {string} key @param {(Terms & { cards: Card[] | null }) | null} hand
   */
  deal(key, hand) {
    const wasOpen = this.#isOpen;
    this.#isOpen = Boolean(hand?.cards);
    if (!hand?.cards) return;
    if (key === this.#key) return void (!wasOpen && this.#given && this.#answer(this.#given));
    this.#key = key;
    this.terms = hand;
    this.piles = new Piles(hand.cards, hand.goal ?? STANDARD);
    this.#places.forEach((place, at) => (place.hidden = at >= hand.places));
    this.#typed = "";
    this.#given = null;
    this.#hasCheered = false;
    this.#moved();
    dealIn(this.#cards.flatMap((card) => card.firstElementChild ?? []));
  }

  /** Says something until the next move. @param {Child} words @param {string} [tone] */
  remark(words, tone = "") {
    this.#remark = words ? [words, tone] : null;
    redraw();
  }

  /** Celebrates the hand, once. */
  cheer() {
    if (this.#hasCheered || !this.#key) return;
    this.#hasCheered = true;
    const word = String(this.piles.goal.target);
    // After the next paint, so that the last tap shows as quickly as any other.
    requestAnimationFrame(() => setTimeout(() => burst(word)));
  }

  /**
   * @param {Parameters<typeof talk>} standing What is said when there is no remark.
   * @param {Child} [tools] The screen's own, which stand between Undo and Type.
   */
  draw(standing, tools) {
    const { isUntouched, places, goal } = this.piles;
    const isUnsent = this.#waiting > 0 && status !== "online";
    const unsent =
      isUnsent && t(this.solution ? "will-send" : "will-send-typed", { target: goal.target });
    const type = () => (this.#isTyping ? this.#stopTyping() : this.startTyping(""));
    const dealt = places.every((pile) => pile?.card) && places.map((pile) => pile?.top).join(", ");
    return h(
      "div",
      { key: "board", class: "board" },
      aim(this.terms),
      handArea(this.#hand, this.terms),
      unsent ? talk(unsent) : talk(...(this.#remark ?? standing)),
      h("p", { class: "unseen", "aria-live": "polite" }, dealt),
      h(
        "div",
        { class: "controls" },
        this.#isTyping ? this.#drawTyping() : this.#drawSigns(),
        h(
          "div",
          { class: "tools", oncreate: quickenTaps },
          tool("undo", t("undo"), () => this.undo(), { "aria-disabled": String(isUntouched) }),
          tools,
          !this.#options.tapsOnly &&
            tool("keyboard", t("type"), type, { "aria-pressed": String(this.#isTyping) }),
        ),
      ),
    );
  }

  #drawSigns() {
    const signs = SIGNS.filter(([sign]) => this.signs.includes(sign)).map(([sign, name]) => {
      const named = { "aria-label": t(name), "aria-pressed": String(sign === this.piles.sign) };
      return h(
        "button",
        { type: "button", class: "sign", ...named, onclick: () => this.pickSign(sign) },
        icon(name),
      );
    });
    return h(
      "div",
      { class: this.piles.target === null ? "signs" : "signs wanted", oncreate: quickenTaps },
      signs,
    );
  }

  #drawTyping() {
    const input = h("input", {
      value: this.#typed,
      autofocus: true,
      dir: "ltr",
      "aria-label": t("your-sum"),
      placeholder: this.signs.includes("×") && this.terms.places === 4 && "(1+2+3)*4",
      maxlength: LONGEST_SUM,
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      enterkeyhint: "send",
      oninput: ({ value }) => (this.#typed = value),
      onkeydown: (_, event) => "key" in event && event.key === "Escape" && this.#stopTyping(),
    });
    const onsubmit = () => this.#typed.trim() && this.#answer(this.#typed.trim());
    return h(
      "form",
      { class: "typing", onsubmit },
      input,
      h("button", { class: "button primary" }, t("send")),
    );
  }

  /** @param {number} place */
  tap(place) {
    const { selected, sign, whole } = this.piles;
    if (whole) return this.startOver();
    if (selected !== null && sign && selected !== place) return this.#join(selected, sign, place);
    this.piles.select(place);
    haptic("select");
    this.#moved();
  }

  /** @param {Sign} sign */
  pickSign(sign) {
    const { selected, target, whole } = this.piles;
    if (this.solution) return;
    if (whole) return this.#slip(t("only-undo"));
    if (!this.signs.includes(sign)) {
      const signs = sumText(this.signs.join(" "));
      return this.#slip(phrase("breach-sign", { sign, signs }));
    }
    if (selected === null) return this.#slip(t("card-first"));
    if (target !== null) return this.#join(selected, sign, target);
    this.piles.sign = sign;
    haptic("select");
    this.#moved();
  }

  undo() {
    this.piles.undo();
    this.#moved();
  }

  startOver() {
    if (this.solution) return;
    this.piles.reset();
    this.#moved();
  }

  /** @param {number} step */
  moveFocus(step) {
    const cards = this.#cards.filter((card) => !card.disabled);
    const at = cards.findIndex((card) => card === document.activeElement);
    cards.at(at < 0 ? 0 : (at + step) % cards.length)?.focus();
  }

  /** @param {string} start */
  startTyping(start) {
    if (this.#options.tapsOnly) return;
    this.piles.reset();
    this.#isTyping = true;
    this.#typed = start;
    this.#moved();
  }

  #stopTyping() {
    this.#isTyping = false;
    this.#cards[0].focus();
  }

  /** @param {string} sum */
  async #answer(sum) {
    const key = this.#key;
    this.#given = sum;
    this.#waiting++;
    try {
      const wrong = (await this.#options.answer(sum))?.view;
      if (this.#given === sum) this.#given = null;
      if (!wrong || key !== this.#key) return;
      this.#takeBackRepeat();
      // A tapped one has been shaken already.
      if (this.piles.whole) this.remark(fromChat(wrong.text), "bad");
      else this.#slip(fromChat(wrong.text));
    } catch (error) {
      if (this.isOpen && key === this.#key) {
        if (this.terms.ways) this.#takeBackRepeat();
        this.remark(refusalText(error));
      }
      // That the hand is closed shows already, and it may only be paused.
      else if (!(error instanceof Refusal && error.key === "stale")) toast(refusalText(error));
    } finally {
      this.#waiting--;
      redraw();
    }
  }

  /** A right sum that was not taken is a way that has been found before. */
  #takeBackRepeat() {
    if (!this.solution) return;
    this.piles.reset();
    this.#given = null;
    this.#moved();
  }

  /** @param {number} from @param {number} to */
  #drop(from, to) {
    const [left, right] = [this.piles.places[from], this.piles.places[to]];
    if (!left || !right) return;
    this.piles.select(from, to);
    haptic("select");
    this.#moved();
    this.remark(phrase("sign-next", { step: sumText(`${valueText(left)} ? ${valueText(right)}`) }));
  }

  /** @param {number} from @param {Sign} sign @param {number} to */
  #join(from, sign, to) {
    const { places, goal } = this.piles;
    const [left, right] = [places[from], places[to]];
    if (!left || !right) return;
    const pile = joined(left, sign, right);
    if (!pile) return this.#slip(t("division-by-zero"));
    const breach = breachBy(pile, goal);
    if (breach) {
      this.piles.select(from);
      this.#moved();
      const step = sumText(`${valueText(left)} ${sign} ${valueText(right)}`);
      return this.#slip(phrase(`breach-${breach}`, { step }));
    }
    const [home, start, end] = [this.#places[from], this.#cards[from], this.#places[to]].map(
      (element) => element.getBoundingClientRect(),
    );
    this.piles.join(from, to, pile);
    if (this.#cards[from] === document.activeElement) this.#cards[to].focus();
    this.#moved();
    slideOnto(this.#cards[from], home, start, end);
    if (!this.piles.whole) return haptic("join");
    if (!this.solution) this.#slip(phrase("not-24", { value: sumText(valueText(pile)) }));
    // Only the server knows whether it is a new way.
    else if (!this.terms.ways) this.cheer();
    this.#answer(pile.sum);
  }

  /** @param {Child} words */
  #slip(words) {
    this.remark(words, "bad");
    haptic("error");
    shake(this.#hand);
  }

  #moved() {
    this.#isTyping &&= this.piles.isUntouched;
    this.remark(null);
    const { places, selected, sign, target, whole } = this.piles;
    this.#cards.forEach((card, place) => {
      const pile = places[place];
      if (pile && card.disabled) card.getAnimations().forEach((slide) => slide.cancel());
      card.disabled = !pile;
      card.setAttribute("aria-hidden", String(!pile));
      card.setAttribute("aria-pressed", String(place === selected));
      card.classList.toggle("target", place === target);
      card.classList.toggle("missed", pile === whole && !this.solution);
      this.#lean(card, place, place === selected ? target : null);
      // One that has left keeps its face, to slide away with.
      if (!pile) return;
      const badge = place === selected && SIGNS.find(([other]) => other === sign);
      const { plain } = this.terms;
      render(card, face(pile, plain), badge && h("span", { class: "badge" }, icon(badge[1])));
      card.setAttribute("aria-label", pileName(pile, plain));
    });
  }

  /**
   * A dropped card rests on a corner of the one that it was dropped on.
   * @param {HTMLElement} card @param {number} place @param {number | null} target
   */
  #lean(card, place, target) {
    card.classList.toggle("leaning", target !== null);
    if (target === null) return;
    const [from, to] = [this.#places[place], this.#places[target]];
    card.style.setProperty("--across", `${to.offsetLeft - from.offsetLeft}px`);
    card.style.setProperty("--down", `${to.offsetTop - from.offsetTop}px`);
  }
}
