// Playing by keyboard: a card's value picks it, as a tap would.

/** @import { Board } from "./board.js" */
/** @import { Sign } from "./piles.js" */

/** @type {Record<string, Sign | undefined>} */
const SIGNS = { "+": "+", "-": "−", "*": "×", x: "×", "/": "÷", ":": "÷" };
/** @type {Record<string, number | undefined>} */
const LETTERS = { a: 1, t: 10, j: 11, q: 12, k: 13 };
/** @type {Record<string, number | undefined>} */
const ARROWS = { arrowleft: -1, arrowup: -1, arrowright: 1, arrowdown: 1 };
/** How long a 1 waits to become a 12, when both are on the table. */
const NEXT_DIGIT_MS = 600;

/** @param {Board} board @param {AbortSignal} signal */
export function watchKeys(board, signal) {
  let digits = "";
  let timer = 0;

  /** The piles that a key can mean. The selected one comes last, and not at all after a sign. */
  function choices() {
    const { places, selected, sign } = board.piles;
    const all = places.flatMap((pile, place) => (pile ? [{ pile, place }] : []));
    return [
      ...all.filter(({ place }) => place !== selected),
      ...all.filter(({ place }) => place === selected && !sign),
    ];
  }

  const wholeNumbers = () => choices().filter(({ pile }) => pile.bottom === 1);

  /** @param {number} value */
  function pickValue(value) {
    const found = wholeNumbers().find(({ pile }) => pile.top === value);
    if (found) board.tap(found.place);
  }

  function finishNumber() {
    clearTimeout(timer);
    if (digits) pickValue(Number(digits));
    digits = "";
  }

  /** @param {string} digit */
  function addDigit(digit) {
    /** @param {string} start */
    const startingWith = (start) =>
      wholeNumbers()
        .map(({ pile }) => String(pile.top))
        .filter((text) => text.startsWith(start));
    if (startingWith(digits + digit).length === 0) finishNumber();
    digits += digit;
    clearTimeout(timer);
    if (startingWith(digits).some((text) => text !== digits))
      timer = setTimeout(finishNumber, NEXT_DIGIT_MS);
    else finishNumber();
  }

  /** Says whether the key means anything. @param {string} key */
  function press(key) {
    if (/^\d$/.test(key)) {
      addDigit(key);
      return true;
    }
    if (key !== "shift") finishNumber();
    const [sign, value, step] = [SIGNS[key], LETTERS[key], ARROWS[key]];
    const pile = choices().find((choice) => !choice.pile.card);
    if (sign) board.pickSign(sign);
    else if (value) pickValue(value);
    else if (step) board.moveFocus(step);
    else if (key === "p" && pile) board.tap(pile.place);
    else if (key === "backspace") board.undo();
    else if (key === "escape") board.startOver();
    else if (key === "(") board.startTyping(`${board.piles.begun}(`);
    else if (key === "=") board.startTyping("");
    else return false;
    return true;
  }

  document.addEventListener(
    "keydown",
    (event) => {
      const isElsewhere =
        event.target instanceof HTMLInputElement || document.querySelector("dialog");
      const isShortcut =
        event.metaKey || (event.ctrlKey !== event.altKey && !event.getModifierState("AltGraph"));
      if (board.isOpen && !isElsewhere && !isShortcut && press(event.key.toLowerCase()))
        event.preventDefault();
    },
    { signal },
  );
}
