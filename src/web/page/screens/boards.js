// The best runs of the week and of all time, and today's daily five.

/** @import { Message } from "../connection.js" */
/** @import { View } from "../router.js" */
import { h } from "../dom.js";
import { state } from "../parts/frame.js";
import { attemptRanking, ranking } from "../parts/lists.js";
import { answerTo, panel, showPage } from "../parts/page.js";
import { redirect } from "../router.js";
import { t } from "../texts.js";

const LISTS = ["all", "week", "daily"];

/** @param {View} view */
export function open(view) {
  const shown = LISTS.find((list) => list === view.query.get("list")) ?? LISTS[0];
  const tabs = LISTS.map((list) =>
    h(
      "button",
      {
        type: "button",
        "aria-pressed": String(list === shown),
        autofocus: list === shown && view.query.has("list"),
        onclick: () => redirect(`?at=top&list=${list}`),
      },
      t(`top-${list}`),
    ),
  );
  const board =
    shown === "daily"
      ? answerTo(view, { type: "daily_board" }, "daily_board", dailyBoard)
      : answerTo(view, { type: "top", weekly: shown === "week" }, "top", runBoard);
  showPage(view, t("top"), h("div", { class: "choices" }, tabs), board);
}

/** @param {string} at */
const empty = (at) =>
  state(
    "trophy",
    t("top-empty"),
    h("a", { class: "button primary", href: `./?at=${at}` }, t("play")),
  );

/** @param {Message<"top">} top */
function runBoard({ guests, rows, own }) {
  if (rows.length === 0) return empty("play");
  return panel(
    t(guests ? "top-guests" : "top-world"),
    ranking(
      rows.map(({ name, points, day }) => ({ name, detail: day, score: points })),
      own?.rank,
    ),
    own &&
      own.rank > rows.length &&
      h("p", { class: "own-line" }, t("own-rank-points", { rank: own.rank, points: own.points })),
  );
}

/** @param {Message<"daily_board">} board */
function dailyBoard({ day, guests, attempts, own_rank: rank }) {
  if (attempts.length === 0) return empty("daily");
  return panel(
    t(guests ? "top-daily-guests" : "top-daily-world", { day }),
    attemptRanking(attempts, rank),
    rank !== null &&
      rank > attempts.length &&
      h("p", { class: "own-line" }, t("own-rank", { rank })),
  );
}
