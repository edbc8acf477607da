// Where a newcomer's first hands have placed them.

/** @import { DrillPart, Result } from "protocol" */

import { h, link } from "../../../../web/page/dom.js";
import { t } from "../../../../web/page/texts.js";
import { playAgain, resultPage } from "../../../play/page/result.js";
import { stageText } from "../stages.js";

/** @param {Result & DrillPart} result */
export function drawResult(result) {
  const { next_stage: next } = result;
  return resultPage(result, {
    headline: next
      ? [h("h2", {}, t("coach-placed")), h("p", { class: "placed" }, stageText(next))]
      : h("p", {}, t("coach-place-about")),
    buttons: [
      next ? link(t("go-on"), `?at=coach&stage=${next}`, "primary") : playAgain({ type: "place" }),
      link(t("coach-path"), "?at=coach"),
    ],
  });
}
