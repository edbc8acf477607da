// The player's record.

/** @import { LevelStats, Stats } from "../protocol.js" */
/** @import { View } from "../router.js" */
import { h } from "../dom.js";
import { duelList, ratingPanel } from "../parts/duels.js";
import { state } from "../parts/frame.js";
import { masteryPanel, weeksPanel } from "../parts/history.js";
import { answerTo, figures, meter, panel, showPage } from "../parts/page.js";
import { duration, t } from "../texts.js";

/** @param {View} view */
export function open(view) {
  showPage(view, t("stats"), answerTo(view, { type: "stats" }, "stats", record));
}

/** @param {Stats} stats */
function record(stats) {
  const levels = stats.levels.filter((level) => level.played > 0);
  if (stats.solved === 0 && levels.length === 0 && stats.duels.recent.length === 0) {
    return state(
      "stats",
      t("stats-empty"),
      h("a", { class: "button primary", href: "./?at=play" }, t("play")),
    );
  }
  return [
    panel(
      null,
      figures(
        [stats.solved, t("figure-solved")],
        [stats.best ?? "–", t("figure-best")],
        [stats.streak, t("figure-streak")],
      ),
      figures(
        [stats.fastest_ms === null ? "–" : duration(stats.fastest_ms), t("figure-fastest")],
        [stats.race_wins, t("figure-wins")],
      ),
    ),
    weeksPanel(stats.history),
    masteryPanel(stats.history),
    stats.duels.rating && ratingPanel(stats.duels.rating),
    duelList(stats.duels, "recent"),
    levels.length > 0 && panel(t("stats-levels"), levels.map(levelRow)),
  ];
}

/** @param {LevelStats} stats */
function levelRow({ level, played, solved, typical_ms: typical }) {
  return h(
    "div",
    { class: "measure" },
    h("b", {}, t(`level-${level}`)),
    h("span", {}, t("stats-solved", { solved, played })),
    meter(solved / played),
    typical !== null && h("small", {}, t("stats-typical", { time: duration(typical) })),
  );
}
