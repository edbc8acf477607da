// Reporting a row of a public board to the operator.

/** @import { Board } from "../protocol.js" */
/** @import { View } from "../router.js" */
import { h } from "../dom.js";
import { t } from "../texts.js";
import { confirmFirst, request, toast } from "./frame.js";
import { boardRanking } from "./lists.js";

/**
 * Gives the function that reports the row of a rank. The board may have changed since it was
 * drawn, so the player confirms the row as it is now.
 * @param {View} view @param {Board} board
 */
export function reporting(view, board) {
  let wanted = 0;
  view.on("reportable", (answer) => {
    if (!wanted || answer.board !== board) return;
    const found = answer.rows.find(({ row }) => row.rank === wanted);
    wanted = 0;
    if (!found) return toast(t("report-gone"));
    confirmFirst(
      t("report-question"),
      [boardRanking([found.row]), h("p", {}, t("report-detail"))],
      t("report"),
      () => request({ type: "report", row: found.id }),
    );
  });
  view.on("reported", () => toast(t("reported")));
  return (/** @type {number} */ rank) => {
    if (request({ type: "reportable", board })) wanted = rank;
  };
}
