// Worksheets, one for each list in the address, and after them their answer keys.

/** @import { SheetHand } from "protocol" */
/** @import { Child } from "../../../../web/page/dom.js" */
/** @import { Screen } from "../../../../web/page/screen.js" */
/** @import { List } from "../sheets.js" */

import { h, small, sumText } from "../../../../web/page/dom.js";
import { qrCode } from "../../../../web/page/parts/share.js";
import { printed } from "../../../../web/page/table/piles.js";
import { phrase, t } from "../../../../web/page/texts.js";
import { addressOf } from "../../../choosing/page/address.js";
import { dots, inTens, leaf, numbers, ON_A_LEAF, openPrinted, ways } from "../leaves.js";

/** @typedef {List & { first: number, mark: Child }} Part What one leaf has of a list. */

/** @param {Screen} screen */
export const open = (screen) =>
  openPrinted(screen, t("paper-sheet"), "", (lists) => {
    const parts = lists.flatMap(({ choice, hands: all }) =>
      inTens(all).map((hands, nth) => {
        const mark = lists.length > 1 && dots(hands[0]);
        return { choice, hands, first: nth * ON_A_LEAF + 1, mark };
      }),
    );
    return [parts.map(worksheet), parts.map(answerKey)];
  });

/** @param {Part} part @param {(hand: SheetHand) => Child} below */
const tasks = ({ hands, first }, below) =>
  h(
    "ol",
    {},
    hands.map((hand, at) =>
      h("li", {}, h("div", {}, h("span", {}, `${first + at}.`), numbers(hand)), below(hand)),
    ),
  );

/** @param {Part} part */
function worksheet(part) {
  const { choice, hands, mark } = part;
  const { signs = "", whole } = hands[0].goal ?? {};
  const dealt = hands.map(({ cards, goal }) => ({
    values: cards.map(({ value }) => value),
    target: goal?.target ?? 0,
  }));
  const rules = phrase("paper-rules", { signs: sumText(printed(signs).join(" ")) });
  return leaf(
    "worksheet",
    h(
      "header",
      {},
      h(
        "div",
        {},
        h("p", { class: "signature" }, t("paper-name"), h("span"), mark),
        h("p", {}, rules, " ", whole && t("paper-whole")),
      ),
      h("p", {}, qrCode(addressOf("practice", choice, [dealt]), t("qr")), small(t("paper-play"))),
    ),
    tasks(part, () => null),
  );
}

/** @param {Part} part */
const answerKey = (part) =>
  leaf("worksheet", h("h2", {}, t("paper-key"), part.mark), tasks(part, ways));
