// The end of the player's own game: what its mode says of it, and a review of every hand.

/** @import { DrillPart, Request, Result } from "protocol" */
/** @import { Child } from "../../../web/page/dom.js" */
/** @import { Scene } from "../../../web/page/screen.js" */
import { actions, button, h } from "../../../web/page/dom.js";
import { banner, offer, offerDeferred, page, panel } from "../../../web/page/parts/page.js";
import { reviewPanel } from "../../../web/page/parts/review.js";
import { redirect } from "../../../web/page/router.js";
import { t } from "../../../web/page/texts.js";
import { outcomeWords } from "./hand.js";
import { start } from "./start.js";

/**
 * @param {Pick<Result, "review"> & Partial<Result & DrillPart>} result
 * @param {{ title?: string, headline: Child, buttons: Child, below?: Child }} parts
 * @returns {Scene}
 */
export function resultPage(result, { title = t(`mode-${result.mode}`), headline, buttons, below }) {
  const { review, after, drill_due: stage } = result;
  return page(
    title,
    banner(headline, actions(buttons)),
    offerDeferred(),
    stage && offer(`?at=coach&stage=${stage}`, t("drill-due", { stage, technique: stage })),
    review.length === 0 && after && panel(null, h("p", {}, outcomeWords(after))),
    below,
    reviewPanel(review),
  );
}

/** @param {Request} request */
export const playAgain = (request, look = "primary") =>
  button(t("play-again"), () => start(request, redirect), look);
