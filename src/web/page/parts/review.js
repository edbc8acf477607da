// A game's hands once more, each with its solutions in steps.

/** @import { Review } from "protocol" */
import { h, sumText } from "../dom.js";
import { smallHand } from "../table/card.js";
import { duration, phrase, t } from "../texts.js";
import { icon } from "./icons.js";
import { solutionList, squares } from "./lists.js";
import { panel } from "./page.js";

/** The first hand that was missed is open. @param {Review} hands */
export function reviewPanel(hands) {
  const firstMiss = hands.findIndex((hand) => !hand.solved);
  const items = hands.map((hand, at) => reviewed(hand, at === firstMiss));
  return items.length > 0 && panel(t("review"), h("ol", { class: "review" }, items));
}

/** @param {Review[number]} hand */
export const squareOf = ({ solved, hints }) =>
  !solved ? "missed" : hints > 0 ? "hinted" : "solved";

/** @param {Review[number]} hand */
export function outcomeOf({ ways, solved, ms }) {
  if (ways) return t("ways-found", { found: ways[0], all: ways[1] });
  return solved ? duration(ms) : t("square-missed");
}

/** @param {Review[number]} hand @param {boolean} open */
function reviewed(hand, open) {
  return h(
    "li",
    {},
    h(
      "details",
      { open },
      h(
        "summary",
        {},
        squares([squareOf(hand)]),
        smallHand(hand),
        h("span", { class: "muted" }, outcomeOf(hand)),
        icon("forward"),
      ),
      hand.answer && h("p", {}, phrase("your-answer", { sum: sumText(hand.answer) })),
      hand.solutions
        ? solutionList(hand.solutions)
        : !hand.solved && h("p", {}, t("solution-held")),
    ),
  );
}
