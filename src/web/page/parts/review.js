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

/** @param {Review[number]} hand @param {boolean} open */
function reviewed(hand, open) {
  const outcome = hand.solved ? duration(hand.ms) : t("square-missed");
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
        smallHand(hand.values),
        h("span", { class: "muted" }, outcome),
        icon("forward"),
      ),
      hand.answer && h("p", {}, phrase("your-answer", { sum: sumText(hand.answer) })),
      hand.solutions
        ? solutionList(hand.solutions)
        : !hand.solved && h("p", {}, t("solution-held")),
    ),
  );
}
