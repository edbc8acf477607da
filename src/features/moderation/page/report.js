// Reporting a row of a public board to the operator.

/** @import { PublicBoard, Reportable } from "protocol" */
/** @import { Reply } from "../../../web/page/connection.js" */
import { ask } from "../../../web/page/connection.js";
import { h } from "../../../web/page/dom.js";
import { confirmFirst } from "../../../web/page/parts/forms.js";
import { toast } from "../../../web/page/parts/frame.js";
import { boardRanking } from "../../../web/page/parts/lists.js";
import { t } from "../../../web/page/texts.js";

/**
 * The board may have changed since it was drawn, so the player confirms the row as it is now.
 * @param {PublicBoard} board @param {number} rank
 */
export async function report(board, rank) {
  const { view } = /** @type {Reply<Reportable>} */ (await ask({ type: "reportable", board }));
  const found = view.rows.find(({ row }) => row.rank === rank);
  if (!found) return toast(t("report-gone"));
  const detail = [boardRanking([found.row]), h("p", {}, t("report-detail"))];
  confirmFirst(t("report-question"), detail, t("report"), async () => {
    await ask({ type: "report", row: found.id });
    toast(t("reported"));
  });
}
