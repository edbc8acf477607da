// The best runs of the week and of all time, today's daily five and the rating, among everyone or
// among friends.

/** @import { Board } from "../protocol.js" */
/** @import { Message } from "../connection.js" */
/** @import { Report } from "../parts/lists.js" */
/** @import { View } from "../router.js" */
import { player } from "../connection.js";
import { h } from "../dom.js";
import { state } from "../parts/frame.js";
import { attemptRanking, boardRanking, ranking, ratingText } from "../parts/lists.js";
import { answerTo, panel, showPage } from "../parts/page.js";
import { reporting } from "../parts/report.js";
import { redirect } from "../router.js";
import { notation, t } from "../texts.js";

/** @type {Board[]} */
const BOARDS = ["runs", "week", "daily", "rating"];

/** @param {View} view */
export function open(view) {
  const board = BOARDS.find((one) => one === view.query.get("list")) ?? "runs";
  const ofFriends = view.query.get("among") === "friends";
  /** @param {string} label @param {Board} list @param {boolean} friends @param {string} row */
  const tab = (label, list, friends, row) => {
    const isShown = list === board && friends === ofFriends;
    return h(
      "button",
      {
        type: "button",
        "aria-pressed": String(isShown),
        autofocus: isShown && view.query.get("by") === row,
        onclick: () => redirect(`?at=top&list=${list}&by=${row}${friends ? "&among=friends" : ""}`),
      },
      t(label),
    );
  };
  const tabs = BOARDS.map((list) => tab(`top-${list}`, list, ofFriends, "list"));
  // Guests have no rating.
  const offerRating = () => (tabs[3].hidden = board !== "rating" && player?.guest !== false);
  offerRating();
  view.on("welcome", offerRating);
  showPage(
    view,
    t("top"),
    h("div", { class: "choices tabs" }, tabs),
    h(
      "div",
      { class: "choices tabs" },
      tab("top-everyone", board, false, "among"),
      tab("top-friends", board, true, "among"),
    ),
    ofFriends
      ? answerTo(view, { type: "friends", board }, "friends", friendsBoard)
      : publicBoard(view, board),
  );
}

/** @param {View} view @param {Board} board */
function publicBoard(view, board) {
  const report = reporting(view, board);
  const offered = () => (player?.may_report ? report : undefined);
  if (board === "rating")
    return answerTo(view, { type: "ratings" }, "ratings", (top) => ratingBoard(top, offered()));
  if (board === "daily")
    return answerTo(view, { type: "daily_board" }, "daily_board", (top) =>
      dailyBoard(top, offered()),
    );
  return answerTo(view, { type: "top", weekly: board === "week" }, "top", (top) =>
    runBoard(top, offered()),
  );
}

/** @param {string} text @param {string} at */
const empty = (text, at) =>
  state(
    "trophy",
    t(text),
    h("a", { class: "button primary", href: `./?at=${at}` }, t(at === "duels" ? "duels" : "play")),
  );

/** @param {string} text */
const ownLine = (text) => h("p", { class: "own-line" }, text);

/** @param {Message<"top">} top @param {Report} [report] */
function runBoard({ guests, rows, own }, report) {
  if (rows.length === 0) return empty("top-empty", "play");
  return panel(
    t(guests ? "top-guests" : "top-world"),
    guests && h("small", {}, t("top-made-up")),
    ranking(
      rows.map(({ name, points, day }) => ({ name, detail: notation(day), score: points })),
      own?.rank,
      report,
    ),
    own &&
      own.rank > rows.length &&
      ownLine(t("own-rank-points", { rank: own.rank, points: own.points })),
  );
}

/** @param {Message<"daily_board">} board @param {Report} [report] */
function dailyBoard({ day, guests, attempts, own_rank: rank, own_row: row }, report) {
  if (attempts.length === 0) return empty("top-empty", "daily");
  return panel(
    t(guests ? "top-daily-guests" : "top-daily-world", { day: notation(day) }),
    guests && h("small", {}, t("top-made-up")),
    attemptRanking(attempts, row, report),
    rank !== null && rank > attempts.length && ownLine(t("own-rank", { rank })),
  );
}

/** @param {Message<"ratings">} board @param {Report} [report] */
function ratingBoard({ rows, own_rank: rank, rating }, report) {
  const own =
    rank === null
      ? rating && ownLine(t("own-rating", { rating: ratingText(rating) }))
      : rank > rows.length && ownLine(t("own-rank", { rank }));
  if (rows.length === 0) return [empty("top-no-ratings", "duels"), own];
  return panel(
    t("top-ratings"),
    h("small", {}, t("top-ratings-about")),
    boardRanking(rows, report),
    own,
  );
}

/** @param {Message<"friends">} board */
function friendsBoard({ has_friends: hasFriends, rows }) {
  if (!hasFriends) return empty("top-no-friends", "duels");
  return rows.length > 0
    ? panel(t("top-with-friends"), boardRanking(rows))
    : state("trophy", t("top-empty"));
}
