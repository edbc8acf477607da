// The best runs of the week and of all time, today's daily five and the rating, among everyone or
// among friends.

/** @import { DailyBoard, Friends, PublicBoard, RatingBoard, Request, Top } from "protocol" */
/** @import { Report } from "../../../../web/page/parts/lists.js" */
/** @import { Screen, Watched } from "../../../../web/page/screen.js" */
import { player } from "../../../../web/page/connection.js";
import { h, link, small } from "../../../../web/page/dom.js";
import { tabs } from "../../../../web/page/parts/choices.js";
import { shown, state } from "../../../../web/page/parts/frame.js";
import {
  attemptRanking,
  boardRanking,
  ranking,
  ratingText,
} from "../../../../web/page/parts/lists.js";
import { page, panel } from "../../../../web/page/parts/page.js";
import { notation, t } from "../../../../web/page/texts.js";
import { report } from "../../../moderation/page/report.js";

/** @type {PublicBoard[]} */
const BOARDS = ["runs", "week", "daily", "rating"];

/** @param {Screen} screen */
export function open(screen) {
  const board = BOARDS.find((one) => one === screen.text("list")) ?? "runs";
  const ofFriends = screen.text("among") === "friends";
  /** @type {Watched<Top | DailyBoard | RatingBoard | Friends>} */
  const watched = screen.watch(ofFriends ? { type: "friends", board } : publicRead(board));

  /**
   * @param {string} label
   * @param {PublicBoard} list
   * @param {boolean} friends
   * @returns {[string, string, boolean]}
   */
  const tab = (label, list, friends) => [
    t(label),
    `?at=top&list=${list}${friends ? "&among=friends" : ""}`,
    list === board && friends === ofFriends,
  ];

  /** @param {Top | DailyBoard | RatingBoard | Friends} view */
  function draw(view) {
    const flag = player?.may_report
      ? (/** @type {number} */ rank) => report(board, rank)
      : undefined;
    if (view.type === "Top") return runBoard(view, flag);
    if (view.type === "DailyBoard") return dailyBoard(view, flag);
    return view.type === "RatingBoard" ? ratingBoard(view, flag) : friendsBoard(view);
  }

  return () => {
    // Guests have no rating.
    const offered = BOARDS.filter(
      (list) => list !== "rating" || list === board || player?.guest === false,
    );
    return page(
      t("top"),
      tabs(
        screen,
        "list",
        offered.map((list) => tab(`top-${list}`, list, ofFriends)),
      ),
      tabs(screen, "among", [tab("top-everyone", board, false), tab("top-friends", board, true)]),
      shown(watched, draw),
    );
  };
}

/** @param {PublicBoard} board @returns {Request} */
function publicRead(board) {
  if (board === "rating") return { type: "rating_board" };
  return board === "daily" ? { type: "daily_board" } : { type: "top", weekly: board === "week" };
}

/** @param {string} text @param {string} at */
const empty = (text, at) =>
  state("trophy", t(text), link(t(at === "duels" ? "duels" : "play"), `?at=${at}`, "primary"));

/** @param {string} text */
const ownLine = (text) => h("p", { class: "own-line" }, text);

/** @param {Top} top @param {Report} [report] */
function runBoard({ guests, rows, own }, report) {
  if (rows.length === 0) return empty("top-empty", "play");
  return panel(
    t(guests ? "top-guests" : "top-world"),
    guests && small(t("top-made-up")),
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

/** @param {DailyBoard} board @param {Report} [report] */
function dailyBoard({ day, guests, attempts, own_rank: rank, own_row: row }, report) {
  if (attempts.length === 0) return empty("top-empty", "daily");
  return panel(
    t(guests ? "top-daily-guests" : "top-daily-world", { day: notation(day) }),
    guests && small(t("top-made-up")),
    attemptRanking(attempts, row, report),
    rank !== null && rank > attempts.length && ownLine(t("own-rank", { rank })),
  );
}

/** @param {RatingBoard} board @param {Report} [report] */
function ratingBoard({ rows, own: place, rating }, report) {
  const rank = place?.rank ?? null;
  const own =
    rank === null
      ? rating && ownLine(t("own-rating", { rating: ratingText(rating) }))
      : rank > rows.length && ownLine(t("own-rank", { rank }));
  if (rows.length === 0) return [empty("top-no-ratings", "duels"), own];
  return panel(
    t("top-ratings"),
    small(t("top-ratings-about")),
    ranking(
      rows.map(({ name, points }) => ({ name, score: points })),
      rank,
      report,
    ),
    own,
  );
}

/** @param {Friends} board */
function friendsBoard({ has_friends: hasFriends, rows }) {
  if (!hasFriends) return empty("top-no-friends", "duels");
  return rows.length > 0
    ? panel(t("top-with-friends"), boardRanking(rows))
    : state("trophy", t("top-empty"));
}
