// One page about a pupil, to print for their parents.

/** @import { Period, PupilProgress, Total } from "protocol" */
/** @import { Child } from "../../../web/page/dom.js" */
/** @import { Screen } from "../../../web/page/screen.js" */

import { actions, h, muted, nameText, small } from "../../../web/page/dom.js";
import { levelText } from "../../../web/page/parts/choices.js";
import { panel } from "../../../web/page/parts/page.js";
import { printButton } from "../../../web/page/parts/print.js";
import { t } from "../../../web/page/texts.js";
import { LEVELS } from "../../choosing/page/filter-fields.js";
import { dayText, percent } from "./marks.js";
import { ClassPage } from "./page.js";

/** @param {Screen} screen */
export const openReport = (screen) =>
  new ClassPage(screen).showing(
    { type: "progress", pupil: screen.number("pupil") },
    (/** @type {PupilProgress} */ view) => draw(view),
    "printed",
  );

/** @param {Total | null} total */
const unaided = (total) => (total ? percent(total.solved - total.hinted, total.out_of) : "–");

/** @param {PupilProgress} progress */
function draw({ class: about, pupil, work, halves, techniques }) {
  const names = [pupil.name, about.name];
  if (halves.length === 0) return { names, body: panel(null, muted(t("class-no-work"))) };

  /** @param {Child} label @param {(period: Period) => Child} value */
  const row = (label, value) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      halves.map((period) => h("td", {}, value(period))),
    );
  const heading = (/** @type {Period} */ { from, to }, /** @type {number} */ at) =>
    h(
      "th",
      { scope: "col" },
      t(at + 1 < halves.length ? "class-then" : "class-now"),
      small([...new Set([from, to].map(dayText))].join(" – ")),
    );
  const levels = LEVELS.map((level, at) =>
    row(t("class-level-unaided", { level: levelText(level) }), ({ levels }) =>
      levels[at].played > 0
        ? t("stats-solved", { solved: levels[at].solved, played: levels[at].played })
        : "–",
    ),
  );
  const done = work.filter(([, { status }]) => ["done", "team", "late"].includes(status)).length;
  const [weakest] = techniques.find(([, { solved, played }]) => solved < played) ?? [];
  const sheet = h(
    "article",
    { class: "report stack" },
    h("h2", {}, nameText(pupil.name), " ", small(nameText(about.name))),
    h("p", {}, t("class-report-about"), " ", t("class-report-done", { done, all: work.length })),
    h(
      "table",
      {},
      h("thead", {}, h("tr", {}, h("td"), halves.map(heading))),
      h(
        "tbody",
        {},
        row(t("class-unaided"), ({ own }) => h("b", {}, unaided(own))),
        row(t("class-with-hints"), ({ own }) => percent(own.hinted, own.out_of)),
        levels,
        row(t("class-whole-class"), (period) => unaided(period.class)),
      ),
    ),
    weakest && h("p", {}, t("class-report-next", { name: t("technique", { technique: weakest }) })),
    small(t("class-report-note")),
  );
  return { names, body: [panel(null, actions(printButton(t("class-print-elsewhere")))), sheet] };
}
