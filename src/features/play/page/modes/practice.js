// The end of practice.

/** @import { PracticePart, Result } from "protocol" */
import { link } from "../../../../web/page/dom.js";
import { bigNumber } from "../../../../web/page/parts/page.js";
import { t } from "../../../../web/page/texts.js";
import { playAgain, resultPage } from "../result.js";

/** @param {Result & PracticePart} result */
export const drawResult = (result) =>
  resultPage(result, {
    headline: bigNumber(result.solved, t("figure-solved")),
    buttons: [
      playAgain({ type: "practice", choice: result.choice ?? undefined }),
      link(t("stats"), "?at=stats"),
    ],
  });
