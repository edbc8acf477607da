// A rush: the hands solved so far, and its result.

/** @import { Hand, Result, RushPart } from "protocol" */
import { player } from "../../../../web/page/connection.js";
import { h, link } from "../../../../web/page/dom.js";
import { icon } from "../../../../web/page/parts/icons.js";
import { bigNumber, figures, heldPanel, rankFigure } from "../../../../web/page/parts/page.js";
import { t } from "../../../../web/page/texts.js";
import { playAgain, resultPage } from "../result.js";

export const beside = () => (/** @type {Hand} */ hand) => t("solved-count", { solved: hand.solved });

/** @param {Result & RushPart} result */
export const isTriumph = ({ rush }) => rush.is_new_best;

/** @param {Result & RushPart} result */
export function drawResult(result) {
  const { solved, rush, held } = result;
  return resultPage(result, {
    headline: [
      bigNumber(solved, t("figure-solved")),
      rush.is_new_best && h("p", { class: "tag" }, icon("crown"), t("new-best")),
      figures(rush.best !== null && [rush.best, t("figure-best-rush")], rankFigure(rush.rank)),
    ],
    buttons: [
      playAgain({ type: "rush" }),
      player?.meets_strangers && link(t("top"), "?at=top&list=rush"),
    ],
    below: heldPanel(held),
  });
}
