// A contest's terms: in words, and as the fields of a form.

/** @import { ContestHeading, ContestTerms } from "protocol" */
import { h, small } from "../../../web/page/dom.js";
import { field } from "../../../web/page/parts/forms.js";
import { t } from "../../../web/page/texts.js";
import { termsOf } from "../../choosing/page/presets.js";
import { timeText } from "../../classes/page/marks.js";

/** @param {ContestHeading} contest */
export const closingText = ({ is_open: isOpen, closes }) =>
  isOpen ? t("contest-closes", { time: timeText(closes) }) : t("contest-closed");

/** @param {ContestHeading} contest */
export const termsText = ({ choice, seconds, through }) =>
  [
    t("hands", { hands: choice.hands }),
    seconds !== null && t("seconds-a-hand", { seconds }),
    ...termsOf(choice),
    `${t("contest-through")}: ${through}`,
  ]
    .filter(Boolean)
    .join(" · ");

/** @param {{ zone: string, through: number, closes?: string }} contest */
export function termsFields({ zone, through, closes }) {
  const [day = "", time = "16:00"] = closes?.split(" ") ?? [];
  const required = true;
  return [
    field(
      t("contest-through"),
      h("input", { name: "through", type: "number", min: 2, max: 50, value: through, required }),
    ),
    h(
      "div",
      { class: "inline-form due" },
      field(
        t("contest-closing-day"),
        h("input", { type: "date", name: "day", value: day, required }),
      ),
      field(t("class-due-time"), h("input", { type: "time", name: "time", value: time, required })),
    ),
    small(t("class-zone"), ": ", h("bdi", {}, zone)),
  ];
}

/** @param {Record<string, string>} fields @returns {ContestTerms} */
export const termsIn = ({ through, day, time }) => ({
  through: Number(through),
  closes: `${day} ${time}`,
});
