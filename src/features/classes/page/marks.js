// Work, marks and tallies in words, the same for teachers and pupils.

/** @import { ClassBoardRow, ListedWork, Mark, Pupil, StageMark, Tally, Technique } from "protocol" */
/** @import { Child } from "../../../web/page/dom.js" */
import { h, small } from "../../../web/page/dom.js";
import { ranking } from "../../../web/page/parts/lists.js";
import { meter, panel } from "../../../web/page/parts/page.js";
import { dateLocale, duration, t } from "../../../web/page/texts.js";
import { stageText, starRow } from "../../coach/page/stages.js";

/**
 * A time of the class's, which no zone of the browser's may shift.
 * @param {string} time @param {Intl.DateTimeFormatOptions} parts
 */
const format = (time, parts) =>
  new Date(`${time.replace(" ", "T")}Z`).toLocaleString(dateLocale(), {
    ...parts,
    timeZone: "UTC",
  });

/** @param {string} time */
export const dayText = (time) => format(time, { day: "numeric", month: "short" });

/** @param {ListedWork} work */
export function dueText({ due, overdue, live, raced, starts, has_started: hasStarted }) {
  if (starts && !hasStarted) return t("class-starts", { time: timeText(starts) });
  if (raced) return t("class-raced");
  if (due === null) return t(live ? "class-played-live" : "class-no-due");
  return t(overdue ? "class-was-due" : "class-due", { time: timeText(due) });
}

/** @param {string} time */
export const timeText = (time) =>
  format(time, {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });

/** What tells two pupils of one name apart. @param {Pupil} pupil */
export const schoolId = ({ school_id: id }) => id && [" ", small(h("bdi", {}, id))];

/** @param {string} status */
export const statusText = (status) => t(`class-status-${status.replace("_", "-")}`);

/** How a mark was come by, if not by right answers alone. @param {Mark} mark */
export const helpText = ({ hinted, wrong }) =>
  [
    hinted > 0 && t("class-hinted", { count: hinted }),
    wrong > 0 && t("class-wrong", { count: wrong }),
  ]
    .filter(Boolean)
    .join(" · ");

/** @param {ListedWork} work */
export const workTerms = ({ hands, seconds, next_stage: isStage, every_way: everyWay, weekly }) =>
  [
    isStage && t("next-stage"),
    t("hands", { hands }),
    everyWay && t("every-way"),
    weekly && t("class-weekly"),
    seconds === null ? t("untimed") : t("seconds-a-hand", { seconds }),
  ]
    .filter(Boolean)
    .join(" · ");

/** @param {StageMark | null | undefined} mark */
export const stageTag = (mark) =>
  mark && h("span", {}, stageText(mark.stage), " ", mark.stars !== null && starRow(mark.stars));

/** @param {Mark} mark */
export function statusTag({ status, reopened }) {
  const name = reopened ? "reopened" : status;
  return h("span", { class: `status ${name}` }, statusText(name));
}

/** @param {ListedWork} work @param {Mark} mark */
export const scoreText = ({ out_of: all }, { solved }) =>
  solved !== null && h("b", { class: "score", dir: "ltr" }, `${solved}/${all}`);

/** @param {number} part @param {number} whole */
export const percent = (part, whole) =>
  whole === 0 ? "–" : `${Math.round((100 * part) / whole)}%`;

/** @param {Child} name @param {Tally} tally */
export const tallyRow = (name, { played, solved, mean_ms: ms }) =>
  h(
    "div",
    { class: "measure" },
    h("span", {}, name),
    h("b", {}, percent(solved, played)),
    meter(solved / played),
    small(
      t("stats-solved", { solved, played }),
      ms !== null && ` · ${t("class-mean-time", { time: duration(ms) })}`,
    ),
  );

/** @param {[Technique, Tally][]} techniques Hardest first. */
export const techniquesPanel = (techniques) =>
  techniques.length > 0 &&
  panel(
    t("class-techniques"),
    techniques.map(([name, tally]) => tallyRow(t("technique", { technique: name }), tally)),
  );

/** @param {ClassBoardRow[] | null} board */
export function boardPanel(board) {
  if (!board?.length) return null;
  const list = ranking(
    board.map(({ place, name, solved, is_own: isOwn }) => ({
      rank: place,
      name,
      detail: isOwn && h("span", { class: "tag" }, t("you")),
      score: t("solved-count", { solved }),
    })),
  );
  return panel(t("class-board"), list);
}
