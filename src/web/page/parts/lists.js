// Lists of players and of solutions.

/** @import { Attempt, Solution } from "../protocol.js" */
/** @import { Child } from "../dom.js" */
import { h, nameText, sumText } from "../dom.js";
import { duration, t } from "../texts.js";
import { icon } from "./icons.js";

const SQUARE_ICONS = /** @type {const} */ ({ solved: "check", hinted: "hint", missed: "times" });

/** @typedef {{ name: string, detail?: Child, score: Child, rank?: number }} Row */

/** @param {Row[]} rows Best first. @param {number | null} [ownRank] */
export function ranking(rows, ownRank = null) {
  const items = rows.map(({ name, detail, score, rank: given }, at) => {
    const rank = given ?? at + 1;
    const isOwn = rank === ownRank;
    return h(
      "li",
      { class: isOwn && "own" },
      h("span", { class: `rank rank-${rank}` }, rank),
      h(
        "span",
        { class: "who" },
        h("span", {}, nameText(name), isOwn && h("span", { class: "tag" }, t("you"))),
        detail && h("small", {}, detail),
      ),
      h("b", { class: "score" }, score),
    );
  });
  return h("ol", { class: "ranking" }, items);
}

/** @param {Attempt[]} attempts @param {number | null} [ownRank] */
export function attemptRanking(attempts, ownRank) {
  const rows = attempts.map(({ name, solved, ms, finished, hands }) => ({
    name,
    detail: [squares(hands), !finished && t("still-playing")],
    score: [t("solved-count", { solved }), h("small", {}, duration(ms))],
  }));
  return ranking(rows, ownRank);
}

/** @param {Attempt["hands"]} hands */
export function squares(hands) {
  const label = hands.map((hand) => t(`square-${hand}`)).join(", ");
  const marks = hands.map((hand) =>
    h("span", { class: `square ${hand}` }, icon(SQUARE_ICONS[hand])),
  );
  return (
    hands.length > 0 && h("span", { class: "squares", role: "img", "aria-label": label }, marks)
  );
}

/** @param {Solution} solution */
export const steps = (solution) =>
  h(
    "ol",
    { class: "steps" },
    solution.steps.map((step) => h("li", {}, sumText(step))),
  );

/** @param {Solution[]} solutions */
export function solutionList(solutions) {
  if (solutions.length === 0) return h("p", { class: "muted" }, t("has-no-solution"));
  return h(
    "ul",
    { class: "solutions" },
    solutions.map((solution) => h("li", {}, h("b", {}, sumText(solution.sum)), steps(solution))),
  );
}
