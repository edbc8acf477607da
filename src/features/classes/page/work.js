// Following one piece of work: who has done it, and what the class found hardest.

/** @import { Mark, Pupil, Work } from "protocol" */
/** @import { Screen } from "../../../web/page/screen.js" */
import { h, muted, nameText, small } from "../../../web/page/dom.js";
import { figures, panel } from "../../../web/page/parts/page.js";
import { smallHand } from "../../../web/page/table/card.js";
import { duration, t } from "../../../web/page/texts.js";
import {
  dueText,
  helpText,
  schoolId,
  scoreText,
  stageTag,
  statusTag,
  tallyRow,
  techniquesPanel,
  workTerms,
} from "./marks.js";
import { ClassPage, linkRow, rows } from "./page.js";
import { workActions } from "./work-actions.js";

/** Those who need the teacher come first. @type {Mark["status"][]} */
const ORDER = ["missing", "open", "started", "late", "done", "team", "erased", "absent", "not_set"];

/** @param {Screen} screen */
export function openWork(screen) {
  const page = new ClassPage(screen);
  return page.showing({ type: "work", work: screen.number("of") }, (/** @type {Work} */ view) =>
    draw(page, view),
  );
}

/** @param {ClassPage} page @param {Work} report */
function draw(page, report) {
  const { class: about, work, counts, pupils, hands, techniques } = report;
  const stages = new Map(report.stages);
  const row = (/** @type {[Pupil, Mark, number]} */ [pupil, mark, ms]) =>
    linkRow(
      page.address("answers", { of: work.id, pupil: pupil.id }),
      [nameText(pupil.name), schoolId(pupil)],
      [
        statusTag(mark),
        " ",
        stageTag(stages.get(pupil.id)) ?? (ms > 0 && duration(ms)),
        " ",
        h("span", {}, helpText(mark)),
      ],
      scoreText(work, mark),
    );
  /** @param {"done" | "late" | "started" | "missing" | "open"} status @returns {[number, string]} */
  const figure = (status) => [counts[status], t(`class-status-${status}`)];
  const notBegun = figure(work.overdue ? "missing" : "open");
  const ordered = [...pupils].sort(
    (a, b) => ORDER.indexOf(a[1].status) - ORDER.indexOf(b[1].status),
  );
  const body = [
    panel(
      null,
      h(
        "p",
        {},
        h("b", {}, dueText(work)),
        small(workTerms(work), work.holds_solutions && ` · ${t("class-held")}`),
      ),
      !work.live && figures(figure("done"), figure("late"), figure("started"), notBegun),
      workActions(page, report),
    ),
    panel(
      t("class-tab-pupils"),
      pupils.length > 0 ? rows(ordered.map(row)) : muted(t("class-no-pupils")),
    ),
    hands.length > 0 && handsPanel(hands),
    techniquesPanel(techniques),
  ];
  return { names: [work.title, about.name], body };
}

/** @param {Work["hands"]} hands */
function handsPanel(hands) {
  const cards = (/** @type {Work["hands"][number]} */ [values, , target]) =>
    smallHand({ values, target });
  const played = hands.filter(([, tally]) => tally.played > 0);
  const waiting = hands.filter(([, tally]) => tally.played === 0).map(cards);
  played.sort(
    ([, a], [, b]) =>
      a.solved / a.played - b.solved / b.played || (b.mean_ms ?? 0) - (a.mean_ms ?? 0),
  );
  return panel(
    t(played.length > 0 ? "class-hardest-hands" : "setting-hands"),
    played.map((hand) => tallyRow(cards(hand), hand[1])),
    waiting.length > 0 && h("div", { class: "hand-list" }, waiting),
  );
}
