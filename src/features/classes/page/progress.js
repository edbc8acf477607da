// One pupil's term, from their work for this class.

/** @import { ListedWork, Mark, PupilProgress, Tally } from "protocol" */
/** @import { Screen } from "../../../web/page/screen.js" */
import { h, link, muted, nameText } from "../../../web/page/dom.js";
import { icon } from "../../../web/page/parts/icons.js";
import { figures, panel } from "../../../web/page/parts/page.js";
import { duration, t } from "../../../web/page/texts.js";
import { dayText, helpText, percent, scoreText, statusTag, techniquesPanel } from "./marks.js";
import { ClassPage, linkRow, rows } from "./page.js";

/** More would be thinner than a line on a phone. */
const MOST_BARS = 40;

/** @typedef {[ListedWork, Mark, Tally]} Entry */

/** @param {Screen} screen */
export function openProgress(screen) {
  const page = new ClassPage(screen);
  return page.showing(
    { type: "progress", pupil: screen.number("pupil") },
    (/** @type {PupilProgress} */ view) => draw(page, view),
  );
}

/** @param {ClassPage} page @param {PupilProgress} progress */
function draw(page, { class: about, pupil, work, total, techniques }) {
  const sum = (/** @type {(tally: Tally) => number} */ of) =>
    work.reduce((all, [, , tally]) => all + of(tally), 0);
  const solved = sum((one) => one.solved);
  const ms = sum((one) => (one.mean_ms ?? 0) * one.solved);
  const done = work.filter(([, { status }]) => ["done", "team", "late"].includes(status));
  const row = (/** @type {Entry} */ [one, mark, { mean_ms: mean }]) =>
    linkRow(
      page.address("answers", { of: one.id, pupil: pupil.id }),
      nameText(one.title),
      [
        statusTag(mark),
        " ",
        mean !== null && t("class-mean-time", { time: duration(mean) }),
        " ",
        h("span", {}, helpText(mark)),
      ],
      scoreText(one, mark),
    );
  const names = [pupil.name, about.name];
  if (work.length === 0) return { names, body: panel(null, muted(t("class-no-work"))) };
  const body = [
    panel(
      t("class-progress"),
      figures(
        [`${done.length}/${work.length}`, t("class-figure-done")],
        [percent(total.solved - total.hinted, total.out_of), t("class-unaided")],
        [percent(total.hinted, total.out_of), t("class-with-hints")],
        [solved > 0 ? duration(ms / solved) : "–", t("class-figure-time")],
      ),
      done.length > 1 && chart(done.slice(-MOST_BARS)),
      done.length > 0 &&
        link([icon("print"), t("class-report")], page.address("report", { pupil: pupil.id })),
    ),
    techniquesPanel(techniques),
    panel(t("class-tab-work"), rows(work.map(row).reverse())),
  ];
  return { names, body };
}

/** The list below it has the same numbers. @param {Entry[]} done Oldest first. */
function chart(done) {
  const bars = done.map(([{ title, out_of: all }, { solved, hinted }]) => {
    const unaided = (solved ?? 0) - hinted;
    return h("span", { title: `${title}: ${unaided}/${all}`, style: { "--share": unaided / all } });
  });
  return h(
    "div",
    {},
    h("div", { class: "term-bars", role: "img", "aria-label": t("class-chart") }, bars),
    h(
      "small",
      { class: "spread" },
      h("span", {}, dayText(done[0][0].made)),
      h("span", { "aria-hidden": "true" }, t("class-chart")),
      h("span", {}, dayText(done[done.length - 1][0].made)),
    ),
  );
}
