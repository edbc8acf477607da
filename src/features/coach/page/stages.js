// A stage of the path, and its stars.

/** @import { Stage } from "protocol" */

import { h } from "../../../web/page/dom.js";
import { icon } from "../../../web/page/parts/icons.js";
import { t } from "../../../web/page/texts.js";

/** A technique's stage has that technique's name. @param {Stage} stage */
export const stageText = (stage, key = "stage") => t(key, { stage, technique: stage });

/** @param {number} stars */
export const starRow = (stars) =>
  h(
    "span",
    { class: "stars", role: "img", "aria-label": t("stars", { stars }) },
    [1, 2, 3].map((nth) => icon(nth <= stars ? "star" : "no-star")),
  );
