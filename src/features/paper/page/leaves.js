// What worksheets and cards have in common: pages of ten hands, in plain numbers.

/** @import { SheetHand } from "protocol" */
/** @import { Child } from "../../../web/page/dom.js" */
/** @import { Scene, Screen } from "../../../web/page/screen.js" */
/** @import { List } from "./sheets.js" */

import { actions, h, small, sumText } from "../../../web/page/dom.js";
import { levelText } from "../../../web/page/parts/choices.js";
import { page, panel } from "../../../web/page/parts/page.js";
import { printButton } from "../../../web/page/parts/print.js";
import { linkFields, linksTo } from "../../../web/page/parts/share.js";
import { redirect } from "../../../web/page/router.js";
import { t } from "../../../web/page/texts.js";
import { LEVELS } from "../../choosing/page/filter-fields.js";
import { askForLists } from "./sheets.js";

export const ON_A_LEAF = 10;
/** So many solutions of a hand are printed. */
const MOST_WAYS = 3;

/**
 * @param {Screen} screen @param {string} title @param {string} advice
 * @param {(lists: List[]) => Child} draw
 * @returns {(() => Scene) | void}
 */
export function openPrinted(screen, title, advice, draw) {
  const drawLists = askForLists(screen);
  if (!drawLists) return redirect("?at=paper");
  const tools = () =>
    panel(
      null,
      actions(printButton(t("paper-elsewhere"))),
      small(t("paper-same"), " ", advice),
      linkFields(linksTo(location.search)),
    );
  return () => ({
    ...page(
      title,
      drawLists((lists) => [tools(), draw(lists)]),
    ),
    look: "printed",
  });
}

/** @param {SheetHand[]} hands */
export const inTens = (hands) =>
  Array.from({ length: Math.ceil(hands.length / ON_A_LEAF) }, (_, nth) =>
    hands.slice(nth * ON_A_LEAF, (nth + 1) * ON_A_LEAF),
  );

/** One printed page. @param {string} look @param {Child[]} children */
export const leaf = (look, ...children) => h("section", { class: `leaf ${look}` }, children);

/** The cards, and the target in a ring. @param {SheetHand} hand */
export const numbers = ({ cards, goal }) =>
  h(
    "p",
    { class: "numbers" },
    cards.map(({ value }) => [h("span", {}, value), " "]),
    h("b", {}, goal?.target),
  );

/** One to three. @param {SheetHand} hand */
export const dots = ({ level }) =>
  level &&
  h(
    "span",
    { class: "dots", role: "img", "aria-label": levelText(level) },
    LEVELS.slice(0, LEVELS.indexOf(level) + 1).map(() => h("span")),
  );

/** @param {SheetHand} hand */
export function ways({ solutions }) {
  const more = solutions.length - MOST_WAYS;
  return h(
    "ul",
    { class: "ways" },
    solutions.slice(0, MOST_WAYS).map(({ sum }) => h("li", {}, sumText(sum))),
    more > 0 && h("li", {}, small(t("paper-more-ways", { count: more }))),
    solutions.length === 0 && h("li", {}, small(t("solution-held"))),
  );
}
