// The hands in an address, with their solutions.

/** @import { HandChoice, Sheet, SheetHand } from "protocol" */
/** @import { Child } from "../../../web/page/dom.js" */
/** @import { Screen, Watched } from "../../../web/page/screen.js" */

import { shown } from "../../../web/page/parts/frame.js";
import { choicesIn } from "../../choosing/page/address.js";

/** @typedef {{ choice: HandChoice, hands: SheetHand[] }} List */

/**
 * Gives what draws them once all have come, or `null` for an address with no hands.
 * @param {Screen} screen
 * @returns {((draw: (lists: List[]) => Child) => Child) | null}
 */
export function askForLists(screen) {
  const choices = choicesIn(screen.query);
  /** @type {Watched<Sheet>[]} */
  const answers = choices.map((choice) => screen.askOnce({ type: "answer_key", choice }));
  if (answers.length === 0) return null;
  return (draw) =>
    shown(answers.find(({ view }) => !view) ?? answers[0], () =>
      draw(choices.map((choice, at) => ({ choice, hands: answers[at].view?.hands ?? [] }))),
    );
}
