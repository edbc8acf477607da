// The result of a run.

/** @import { Result, RunPart } from "protocol" */
import { player } from "../../../../web/page/connection.js";
import { h, link, muted } from "../../../../web/page/dom.js";
import { icon } from "../../../../web/page/parts/icons.js";
import {
  bigNumber,
  figures,
  heldPanel,
  offer,
  rankFigure,
} from "../../../../web/page/parts/page.js";
import { t } from "../../../../web/page/texts.js";
import { playAgain, resultPage } from "../result.js";

/** @param {Result & RunPart} result */
export const isTriumph = ({ run }) => run.is_new_best;

/** @param {Result & RunPart} result */
export function drawResult(result) {
  const { points, solved, level, run } = result;
  return resultPage(result, {
    headline: [
      bigNumber(points ?? 0, t("figure-points")),
      run.is_new_best && h("p", { class: "tag" }, icon("crown"), t("new-best")),
      figures(
        [solved, t("figure-solved")],
        run.best !== null && [run.best, t("figure-best")],
        rankFigure(run.rank),
      ),
      !run.ranked && muted(t("unranked")),
    ],
    buttons: [
      playAgain({ type: "run", level }),
      player?.meets_strangers ? link(t("top"), "?at=top") : link(t("stats"), "?at=stats"),
    ],
    below: [
      heldPanel(result.held),
      run.offers_practice && offer("?at=practice", t("try-practice")),
    ],
  });
}
