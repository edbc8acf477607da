// Lists of players and of solutions.

/** @import { BoardRow, Entry, ShownRating, ShownSolution, Square } from "protocol" */
/** @import { Child } from "../dom.js" */
import { h, muted, nameText, small, sumText } from "../dom.js";
import { duration, notation, t } from "../texts.js";
import { iconButton } from "./frame.js";
import { icon } from "./icons.js";
import { thoughtLine } from "./thought.js";

export const SQUARE_ICONS = /** @type {const} */ ({
  solved: "check",
  hinted: "hint",
  missed: "times",
});

/**
 * `rank` says which row of its board it is, and `place` is shared by equal scores.
 * @typedef {{ name: string, detail?: Child, score: Child, rank?: number, place?: number }} Row
 */

/** @typedef {(rank: number) => unknown} Report Given for a public board, whose rows get a button. */

/** @param {Row[]} rows Best first. @param {number | null} [ownRank] @param {Report} [report] */
export function ranking(rows, ownRank = null, report = undefined) {
  const items = rows.map(({ name, detail, score, rank: given, place: shared }, at) => {
    const rank = given ?? at + 1;
    const place = shared ?? rank;
    const isOwn = rank === ownRank;
    return h(
      "li",
      { class: isOwn && "own" },
      h("span", { class: `rank rank-${place}` }, place),
      h(
        "span",
        { class: "who" },
        nameText(name),
        small(isOwn && h("span", { class: "tag" }, t("you")), detail),
      ),
      h("b", { class: "score" }, score),
      report &&
        (isOwn
          ? h("span", { class: "icon-button" })
          : iconButton("flag", t("report-row", { name }), () => report(rank))),
    );
  });
  return h("ol", { class: "ranking" }, items);
}

/** @param {ShownRating} rating */
export const ratingText = ({ points, provisional }) =>
  notation(`${points}${provisional ? "?" : ""}`);

/** @param {number} solved @param {number} ms */
export const setScore = (solved, ms) => [t("solved-count", { solved }), small(duration(ms))];

/** @param {BoardRow[]} rows @param {Report} [report] */
export function boardRanking(rows, report) {
  const shown = rows.map(({ score, ...row }) => {
    if (score.type === "run") return { ...row, detail: notation(score.day), score: score.points };
    if (score.type === "solved") return { ...row, score: setScore(score.solved, score.ms) };
    return { ...row, score: ratingText(score) };
  });
  return ranking(shown, rows.find((row) => row.is_own)?.rank, report);
}

/** @param {Entry[]} attempts @param {number | null} [ownRank] @param {Report} [report] */
export function attemptRanking(attempts, ownRank, report) {
  const rows = attempts.map(({ place, name, solved, ms, finished, has_seen: hasSeen, hands }) => ({
    place,
    name,
    detail: [squares(hands), !finished && t("still-playing"), hasSeen && t("has-seen")],
    score: setScore(solved, ms),
  }));
  return ranking(rows, ownRank, report);
}

/** @param {Square[]} hands */
export function squares(hands) {
  const label = hands.map((hand) => t(`square-${hand}`)).join(", ");
  const marks = hands.map((hand) =>
    h("span", { class: `square ${hand}` }, icon(SQUARE_ICONS[hand])),
  );
  return (
    hands.length > 0 && h("span", { class: "squares", role: "img", "aria-label": label }, marks)
  );
}

/** @param {ShownSolution} solution */
export const steps = (solution) =>
  h(
    "ol",
    { class: "steps" },
    solution.steps.map((step) => h("li", {}, sumText(step))),
  );

/** @param {ShownSolution[]} solutions */
export function solutionList(solutions) {
  if (solutions.length === 0) return muted(t("has-no-solution"));
  return h(
    "ul",
    { class: "solutions" },
    solutions.map((solution) =>
      h(
        "li",
        {},
        h("b", {}, sumText(solution.sum)),
        solution.technique && small(t("solution-technique", { technique: solution.technique })),
        thoughtLine(solution),
        steps(solution),
      ),
    ),
  );
}
