// Where a hand is solved, alone or in a room: the cards, a line of talk, the signs and the tools.

/** @import { Card } from "../protocol.js" */
/** @import { Child } from "../dom.js" */
/** @import { Icon } from "./icons.js" */
/** @import { Pile, Sign } from "./piles.js" */
import { fill, form, h, sumText } from "../dom.js";
import { allowSwipe, haptic } from "../telegram.js";
import { fromChat, phrase, t } from "../texts.js";
import { face, handArea, pileName } from "./card.js";
import { quickenTaps, watchCards } from "./drag.js";
import { icon } from "./icons.js";
import { watchKeys } from "./keys.js";
import { burst, dealIn, shake, slideOnto } from "./motion.js";
import { is24, Piles, valueText } from "./piles.js";

/** @type {[Sign, Icon][]} */
const SIGNS = [
  ["+", "plus"],
  ["−", "minus"],
  ["×", "times"],
  ["÷", "divide"],
];
const LONGEST_SUM = 200;

/** @param {Icon} name @param {string} label @param {() => void} action */
export const tool = (name, label, action) =>
  h(
    "button",
    { type: "button", class: "tool", onclick: () => action() },
    icon(name),
    h("span", {}, label),
  );

export class Board {
  piles = new Piles([]);
  #key = "";
  #answer;
  #options;
  /** What each place shows. @type {(Pile | null | undefined)[]} */
  #drawn = [];
  /** What the line of talk goes back to after a slip. @type {[Child, string]} */
  #standing = [null, ""];
  #isStanding = true;
  #hasCheered = false;

  #cards = [0, 1, 2, 3].map(() => h("button", { type: "button", class: "card" }));
  #places = this.#cards.map((card) => h("div", { class: "place" }, card));
  #hand = h("div", { class: "hand", role: "group", "aria-label": t("cards") }, this.#places);
  /** Tells a screen reader of each new hand. */
  #dealt = h("p", { class: "unseen", "aria-live": "polite" });
  #talk = h("div", { class: "talk", role: "status" });
  #signs = SIGNS.map(([sign, name]) =>
    h(
      "button",
      { type: "button", class: "sign", "aria-label": t(name), onclick: () => this.pickSign(sign) },
      icon(name),
    ),
  );
  #signRow = h("div", { class: "signs" }, this.#signs);
  #input = h("input", {
    dir: "ltr",
    "aria-label": t("your-sum"),
    placeholder: "(1+2+3)*4",
    maxlength: LONGEST_SUM,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "send",
  });
  #typing = form(
    { class: "typing" },
    () => this.#sendTyped(),
    this.#input,
    h("button", { class: "button primary" }, t("send")),
  );
  #entry = h("div", { class: "entry" }, this.#signRow);
  #undo = tool("undo", t("undo"), () => this.undo());
  #type = tool("keyboard", t("type"), () =>
    this.#isTyping ? this.#stopTyping() : this.startTyping(""),
  );
  #tools = h("div", { class: "tools" });
  element = h(
    "div",
    { class: "board" },
    handArea(this.#hand),
    this.#talk,
    this.#dealt,
    h("div", { class: "controls" }, this.#entry, this.#tools),
  );

  /**
   * @param {AbortSignal} signal @param {(sum: string) => void} answer
   * @param {{ moved?: () => void, tapsOnly?: boolean }} [options]
   */
  constructor(signal, answer, options = {}) {
    this.#answer = answer;
    this.#options = options;
    watchCards(this.#cards, {
      tap: (place) => this.tap(place),
      drop: (from, to) => this.#drop(from, to),
    });
    quickenTaps(this.#signRow);
    quickenTaps(this.#tools);
    watchKeys(this, signal);
    this.#input.addEventListener("keydown", ({ key }) => key === "Escape" && this.#stopTyping());
    // Asked for at the start of a drag, it would come too late for that drag.
    allowSwipe(false);
    signal.addEventListener("abort", () => allowSwipe(true));
    this.setTools();
  }

  get isOpen() {
    return this.element.isConnected && this.piles.places.length > 0;
  }

  /** The tapped sum, if it makes 24. */
  get solution() {
    const { whole } = this.piles;
    return whole && is24(whole) ? whole.sum : null;
  }

  get #isTyping() {
    return this.#entry.contains(this.#typing);
  }

  /** The screen's own tools, which stand between Undo and Type. @param {HTMLElement[]} tools */
  setTools(...tools) {
    const all = [this.#undo, ...tools, ...(this.#options.tapsOnly ? [] : [this.#type])];
    // Putting the same buttons back would take the focus from them.
    if (all.some((button, at) => this.#tools.children[at] !== button)) fill(this.#tools, all);
  }

  /**
   * Lays out a hand, and says whether it is new. The same hand keeps its piles.
   * @param {string} key @param {Card[]} cards
   */
  deal(key, cards) {
    if (key === this.#key) return false;
    this.#key = key;
    this.piles = new Piles(cards);
    this.#dealt.textContent = cards.map(({ value }) => value).join(", ");
    this.#input.value = "";
    this.#hasCheered = false;
    this.say(null);
    this.#draw();
    dealIn(this.#cards.flatMap((card) => card.firstElementChild ?? []));
    return true;
  }

  /** Says something that stays for the hand. @param {Child} words @param {string} [tone] `good`, `bad` or `hint`. */
  say(words, tone = "") {
    this.#standing = [words, tone];
    this.remark(words, tone);
    this.#isStanding = true;
  }

  /** Says something until the next move. @param {Child} words @param {string} [tone] */
  remark(words, tone = "") {
    this.#isStanding = false;
    const line = h("p", { class: tone }, words);
    line.classList.toggle("with-thought", line.querySelector(".thought") !== null);
    fill(this.#talk, words && line);
  }

  dropRemark() {
    if (!this.#isStanding) this.say(...this.#standing);
  }

  /** The server's verdict on a wrong answer. A tapped one has been shaken already. @param {string} text */
  refuse(text) {
    if (this.piles.whole) this.remark(fromChat(text), "bad");
    else this.#slip(fromChat(text));
  }

  /** Celebrates the hand, once. */
  cheer() {
    if (this.#hasCheered || !this.#key) return;
    this.#hasCheered = true;
    haptic("success");
    // After the next paint, so that the last tap shows as quickly as any other.
    requestAnimationFrame(() => setTimeout(() => burst("24")));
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
    fill(this.#entry, this.#typing);
    this.#moved();
    this.#input.value = start;
    this.#input.focus();
  }

  #stopTyping() {
    fill(this.#entry, this.#signRow);
    this.#type.focus();
    this.#draw();
  }

  #sendTyped() {
    const sum = this.#input.value.trim();
    if (sum) this.#answer(sum);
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
    const [home, start, end] = [this.#places[from], this.#cards[from], this.#places[to]].map(
      (element) => element.getBoundingClientRect(),
    );
    const pile = this.piles.join(from, sign, to);
    if (!pile) return this.#slip(t("division-by-zero"));
    if (this.#cards[from] === document.activeElement) this.#cards[to].focus();
    this.#moved();
    slideOnto(this.#cards[from], home, start, end);
    if (!this.piles.whole) return haptic("join");
    if (is24(pile)) this.cheer();
    else this.#slip(phrase("not-24", { value: sumText(valueText(pile)) }));
    this.#answer(pile.sum);
  }

  /** @param {Child} words */
  #slip(words) {
    this.remark(words, "bad");
    haptic("error");
    shake(this.#hand);
  }

  #moved() {
    if (this.#isTyping && !this.piles.isUntouched) fill(this.#entry, this.#signRow);
    this.dropRemark();
    this.#draw();
    this.#options.moved?.();
  }

  #draw() {
    const { places, selected, sign, target, whole, isUntouched } = this.piles;
    this.#cards.forEach((card, place) => {
      const pile = places[place];
      if (pile && card.disabled) card.getAnimations().forEach((slide) => slide.cancel());
      card.disabled = !pile;
      card.setAttribute("aria-hidden", String(!pile));
      if (pile && pile !== this.#drawn[place]) {
        this.#drawn[place] = pile;
        fill(card, face(pile));
        card.setAttribute("aria-label", pileName(pile));
      }
      card.setAttribute("aria-pressed", String(place === selected));
      card.classList.toggle("target", place === target);
      card.classList.toggle("missed", pile === whole && !this.solution);
      card.querySelector(".badge")?.remove();
      const badge = place === selected && SIGNS.find(([other]) => other === sign);
      if (badge) card.append(h("span", { class: "badge" }, icon(badge[1])));
      this.#lean(card, place, place === selected ? target : null);
    });
    this.#signs.forEach((button, at) =>
      button.setAttribute("aria-pressed", String(SIGNS[at][0] === sign)),
    );
    this.#signRow.classList.toggle("wanted", target !== null);
    this.#undo.setAttribute("aria-disabled", String(isUntouched));
    this.#type.setAttribute("aria-pressed", String(this.#isTyping));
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
