// A player's weeks as charts and as a table, and their mastery.

/** @import { History, WeekStats } from "protocol" */
import { h, link, small } from "../../../web/page/dom.js";
import { meter, panel } from "../../../web/page/parts/page.js";
import { dateLocale, duration, t } from "../../../web/page/texts.js";

/** @param {WeekStats} week */
const percentSolved = ({ solved, played }) => (played ? Math.round((100 * solved) / played) : null);

/** @param {WeekStats} week @param {"numeric"} [year] */
const dayOf = ({ monday }, year) =>
  new Date(monday).toLocaleDateString(dateLocale(), {
    year,
    month: "short",
    day: "numeric",
    timeZone: "UTC",
  });

/** @param {History} history */
export function weeksPanel({ weeks, weeks_kept: kept }) {
  const played = weeks.filter((week) => week.played > 0 || week.rating !== null);
  const reach = small(
    played.length > 0
      ? t("history-since", { day: dayOf(played[0], "numeric") })
      : t("history-empty"),
    " ",
    t("history-kept", { weeks: kept }),
  );
  if (played.length === 0) return panel(t("history-weeks"), reach);
  const seconds = weeks.map(({ typical_ms: ms }) => (ms === null ? null : ms / 1000));
  const ratings = weeks.flatMap(({ rating }) => rating ?? []);
  const lowest = 100 * Math.floor(Math.min(...ratings) / 100);
  const highest = 100 * Math.ceil(Math.max(...ratings, lowest + 1) / 100);
  const slowest = 2 * roundUp(Math.max(...seconds.map(Number)) / 2);
  return panel(
    t("history-weeks"),
    reach,
    chart("speed", weeks, seconds, [0, slowest], (value) => duration(1000 * value)),
    chart("rate", weeks, weeks.map(percentSolved), [0, 100], (value) => `${value}%`),
    chart(
      "rating",
      weeks,
      weeks.map((week) => week.rating),
      [lowest, highest],
      String,
    ),
    h(
      "details",
      { class: "week-table" },
      h("summary", {}, t("history-numbers")),
      table(played.reverse()),
    ),
  );
}

/** @param {History} history */
export function masteryPanel({ mastery, hands_counted: most }) {
  const rows = mastery.map(({ technique, solved, played }) =>
    h(
      "div",
      { class: "measure" },
      h("b", {}, t("technique", { technique })),
      played === 0
        ? small(t("history-too-few"))
        : [h("span", {}, t("history-count", { solved, played })), meter(solved / played)],
    ),
  );
  return panel(
    t("history-mastery"),
    mastery.some(({ played }) => played > 0)
      ? [small(t("history-counts", { most })), rows]
      : small(t("history-too-few")),
    link(t("history-coach"), "?at=coach"),
  );
}

/** To a whole number with one digit that is not 0, or to 15 or 25. @param {number} value */
function roundUp(value) {
  const step = value >= 10 && value < 30 ? 5 : 10 ** Math.floor(Math.log10(Math.max(value, 1)));
  return Math.max(Math.ceil(value / step), 1) * step;
}

/**
 * Nothing if there are no values. The table under the charts says the same to a screen reader.
 * @param {"speed" | "rate" | "rating"} name
 * @param {WeekStats[]} weeks
 * @param {(number | null)[]} values
 * @param {[number, number]} range
 * @param {(value: number) => string} text
 */
function chart(name, weeks, values, [low, high], text) {
  const slot = 100 / weeks.length;
  const points = values.flatMap((value, at) =>
    value === null ? [] : { value, x: slot * (at + 0.5), y: (100 * (high - value)) / (high - low) },
  );
  const latest = points.at(-1);
  if (!latest) return null;
  /**
   * @param {string} tag
   * @param {Record<string, number>} percents
   * @param {Record<string, string>} [others]
   */
  const shape = (tag, percents, others) => {
    const placed = Object.entries(percents).map(([key, value]) => [key, `${value}%`]);
    return h(tag, { ...Object.fromEntries(placed), ...others });
  };
  const width = Math.min(0.72 * slot, 9);
  const marks = points.flatMap(({ x, y }, at) => {
    const top = Math.min(y, 97);
    if (name === "rate")
      return shape("rect", { x: x - width / 2, y: top, width, height: 100 - top });
    const from = points[at - 1] ?? { x, y };
    return [
      shape("line", { x1: from.x, y1: from.y, x2: x, y2: y }),
      shape("circle", { cx: x, cy: y }, { r: "3.5" }),
    ];
  });
  const grid = [0, 50, 100].map((y) =>
    shape("line", { x1: 0, x2: 100, y1: y, y2: y }, { class: "grid" }),
  );
  const levels = [high, (low + high) / 2, low].map((level) =>
    h("span", {}, name === "rate" ? text(level) : level),
  );
  return h(
    "figure",
    { class: "chart" },
    h(
      "figcaption",
      { class: "spread" },
      h("b", {}, t(`history-${name}`)),
      h("b", {}, text(latest.value)),
    ),
    h(
      "div",
      { class: "plot", "aria-hidden": "true" },
      h("div", { class: "levels" }, levels),
      h("svg", {}, ...grid, ...marks),
      h(
        "div",
        { class: "spread days" },
        h("span", {}, dayOf(weeks[0])),
        h("span", {}, dayOf(weeks[weeks.length - 1])),
      ),
    ),
  );
}

/** @param {WeekStats[]} weeks */
function table(weeks) {
  const hasRatings = weeks.some((week) => week.rating !== null);
  const columns = ["week", "time", "solved", ...(hasRatings ? ["rating"] : [])];
  const rows = weeks.map((week) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, dayOf(week)),
      h("td", {}, week.typical_ms === null ? "–" : duration(week.typical_ms)),
      h("td", {}, `${week.solved}/${week.played}`),
      hasRatings && h("td", {}, week.rating ?? "–"),
    ),
  );
  const heads = columns.map((column) => h("th", { scope: "col" }, t(`history-${column}`)));
  return h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows));
}
