// Cards to cut out: a leaf of fronts, and then a leaf of their backs.

/** @import { SheetHand } from "protocol" */
/** @import { Child } from "../../../../web/page/dom.js" */
/** @import { Screen } from "../../../../web/page/screen.js" */

import { h, sumText } from "../../../../web/page/dom.js";
import { printed } from "../../../../web/page/table/piles.js";
import { t } from "../../../../web/page/texts.js";
import { dots, inTens, leaf, numbers, openPrinted, ways } from "../leaves.js";

/** @param {SheetHand} hand */
const front = (hand) => [
  numbers(hand),
  h("p", { class: "card-foot" }, sumText(printed(hand.goal?.signs ?? "").join(" ")), dots(hand)),
];

/** @param {SheetHand} hand */
const back = (hand) => h("div", { dir: document.dir }, ways(hand));

/**
 * Turned over, a leaf's left column is its right one.
 * @param {"ltr" | "rtl"} dir @param {SheetHand[]} hands @param {(hand: SheetHand) => Child} draw
 */
const side = (dir, hands, draw) =>
  leaf(
    "cutouts",
    h(
      "ol",
      { dir },
      hands.map((hand) => h("li", {}, draw(hand))),
    ),
  );

/** @param {Screen} screen */
export const open = (screen) =>
  openPrinted(screen, t("paper-cards"), t("paper-both-sides"), (lists) =>
    inTens(lists.flatMap(({ hands }) => hands)).map((hands) => [
      side("ltr", hands, front),
      side("rtl", hands, back),
    ]),
  );
