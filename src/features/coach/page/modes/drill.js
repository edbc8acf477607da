// The result of a drill.

/** @import { DrillPart, Result } from "protocol" */
import { h, link } from "../../../../web/page/dom.js";
import { squares } from "../../../../web/page/parts/lists.js";
import { bigNumber } from "../../../../web/page/parts/page.js";
import { squareOf } from "../../../../web/page/parts/review.js";
import { t } from "../../../../web/page/texts.js";
import { playAgain, resultPage } from "../../../play/page/result.js";
import { stageText, starRow } from "../stages.js";

/** @param {Result & DrillPart} result */
export function drawResult(result) {
  const { drill, review, solved, next_stage: next } = result;
  return resultPage(result, {
    headline: drill
      ? [
          starRow(drill.stars),
          bigNumber(`${drill.without_hints}/${drill.of}`, t("drill-clean")),
          squares(review.map(squareOf)),
          h("p", {}, drill.text),
        ]
      : bigNumber(solved, t("figure-solved")),
    buttons: [
      next && link(stageText(next, "coach-go-on"), `?at=coach&stage=${next}`, "primary"),
      drill && playAgain({ type: "drill", stage: drill.stage }, next ? "" : "primary"),
      link(t("home-coach"), "?at=coach"),
    ],
  });
}
