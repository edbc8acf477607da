// One pupil's term, from their work for this class.

/** @import { Mark, PupilProgress, Tally, Work } from "../protocol.js" */
/** @import { View } from "../router.js" */
import { h, nameText } from "../dom.js";
import { figures, panel } from "../parts/page.js";
import { duration, t } from "../texts.js";
import { dayText, percent, scoreText, statusTag, techniquesPanel } from "./marks.js";
import { ClassPage, idIn, linkRow, rows } from "./page.js";

/** More would be thinner than a line on a phone. */
const MOST_BARS = 40;

/** @typedef {[Work, Mark, Tally]} Entry */

/** @param {View} view */
export function open(view) {
  const pupil = idIn(view, "pupil");
  const page = new ClassPage(view, { type: "progress", pupil });
  page.draws(
    "pupil_progress",
    (progress) => draw(page, progress),
    (progress) => progress.pupil.id === pupil,
  );
}

/** @param {ClassPage} page @param {PupilProgress} progress */
function draw(page, { class: about, pupil, work, total, techniques }) {
  const sum = (/** @type {(tally: Tally) => number} */ of) =>
    work.reduce((all, [, , tally]) => all + of(tally), 0);
  const solved = sum((one) => one.solved);
  const ms = sum((one) => (one.mean_ms ?? 0) * one.solved);
  const done = work.filter(([, { status }]) => status === "done" || status === "late");
  const row = (/** @type {Entry} */ [one, mark, { mean_ms: mean }]) =>
    linkRow(
      page.address("answers", { of: one.id, pupil: pupil.id }),
      nameText(one.title),
      [statusTag(mark), " ", mean !== null && t("class-mean-time", { time: duration(mean) })],
      scoreText(one, mark),
    );
  page.setTitle(pupil.name, about.name);
  if (work.length === 0) return panel(null, h("p", { class: "muted" }, t("class-no-work")));
  return [
    panel(
      t("class-progress"),
      figures(
        [`${done.length}/${work.length}`, t("class-figure-done")],
        [percent(total.solved, total.out_of), t("class-figure-total")],
        [solved > 0 ? duration(ms / solved) : "–", t("class-figure-time")],
      ),
      done.length > 1 && chart(done.slice(-MOST_BARS)),
    ),
    techniquesPanel(techniques),
    panel(t("class-tab-work"), rows(work.map(row).reverse())),
  ];
}

/** The list below it has the same numbers. @param {Entry[]} done Oldest first. */
function chart(done) {
  const bars = done.map(([work, { solved }]) => {
    const bar = h("span", { title: `${work.title}: ${solved}/${work.hands}` });
    bar.style.setProperty("--share", String((solved ?? 0) / work.hands));
    return bar;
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
