// The player's record.

/** @import { LevelStats, Stats } from "protocol" */
/** @import { Open } from "../../../../web/page/screen.js" */
import { h, link, small } from "../../../../web/page/dom.js";
import { state } from "../../../../web/page/parts/frame.js";
import { figures, meter, pageOf, panel } from "../../../../web/page/parts/page.js";
import { duration, t } from "../../../../web/page/texts.js";
import { duelList, ratingPanel } from "../../../duels/page/parts.js";
import { masteryPanel, weeksPanel } from "../history.js";

/** @type {Open} */
export const open = (screen) => pageOf(screen, t("stats"), { type: "stats" }, record);

/** @param {Stats} stats */
function record(stats) {
  const levels = stats.levels.filter((level) => level.played > 0);
  if (stats.solved === 0 && levels.length === 0 && stats.duels.recent.length === 0) {
    return state("stats", t("stats-empty"), link(t("play"), "?at=play", "primary"));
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
    typical !== null && small(t("stats-typical", { time: duration(typical) })),
  );
}
