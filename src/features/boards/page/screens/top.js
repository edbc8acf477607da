// The best runs of the week and of all time, rushes, today's daily five and the rating, among
// everyone or among friends.

/** @import { DailyBoard, Friends, PublicBoard, RankedRow, RatingBoard } from "protocol" */
/** @import { Request, Rushes, Top } from "protocol" */
/** @import { Report, Row } from "../../../../web/page/parts/lists.js" */
/** @import { Screen, Watched } from "../../../../web/page/screen.js" */
import { player } from "../../../../web/page/connection.js";
import { actions, h, link, small } from "../../../../web/page/dom.js";
import { tabs } from "../../../../web/page/parts/choices.js";
import { shown, state } from "../../../../web/page/parts/frame.js";
import {
  attemptRanking,
  boardRanking,
  ranking,
  ratingText,
  setScore,
} from "../../../../web/page/parts/lists.js";
import { page, panel } from "../../../../web/page/parts/page.js";
import { notation, t } from "../../../../web/page/texts.js";
import { report } from "../../../moderation/page/report.js";

/** @typedef {Top | Rushes | DailyBoard | RatingBoard | Friends} View */

/** @type {PublicBoard[]} */
const BOARDS = ["runs", "week", "rush", "daily", "rating"];
const ROWS = 10;
const LAST_PAGE = 49;

/** @param {Screen} screen */
export function open(screen) {
  const board = BOARDS.find((one) => one === screen.text("list")) ?? "runs";
  const ofFriends = screen.text("among") === "friends";
  const asked = Math.trunc(Number(screen.text("page"))) || 0;
  const number = Math.min(Math.max(asked, 0), LAST_PAGE);
  /** @type {Watched<View>} */
  const watched = screen.watch(
    ofFriends ? { type: "friends", board, page: number } : publicRead(board, number),
  );

  /** @param {PublicBoard} list @param {boolean} friends */
  const address = (list, friends) => `?at=top&list=${list}${friends ? "&among=friends" : ""}`;

  /**
   * @param {string} label
   * @param {PublicBoard} list
   * @param {boolean} friends
   * @returns {[string, string, boolean]}
   */
  const tab = (label, list, friends) => [
    t(label),
    address(list, friends),
    list === board && friends === ofFriends,
  ];

  /** @param {View} view */
  function draw(view) {
    // Only a board's first page can be reported.
    const flag =
      player?.may_report && number === 0
        ? (/** @type {number} */ rank) => report(board, rank)
        : undefined;
    if (view.type === "Top") return runBoard(view, flag);
    if (view.type === "Rushes") return rushBoard(view, flag);
    if (view.type === "DailyBoard") return dailyBoard(view, flag);
    return view.type === "RatingBoard" ? ratingBoard(view, flag) : friendsBoard(view);
  }

  /** @param {View} view */
  function turns({ has_more: hasMore }) {
    /** @param {string} label @param {number} to */
    const turn = (label, to) => link(t(label), `${address(board, ofFriends)}&page=${to}`);
    return (
      (number > 0 || hasMore) &&
      actions(number > 0 && turn("top-previous", number - 1), hasMore && turn("top-next", number + 1))
    );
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
      shown(watched, (view) => [draw(view), turns(view)]),
    );
  };
}

/** @param {PublicBoard} board @param {number} page @returns {Request} */
function publicRead(board, page) {
  if (board === "rating") return { type: "rating_board", page };
  if (board === "rush") return { type: "rushes", page };
  if (board === "daily") return { type: "daily_board", page };
  return { type: "top", weekly: board === "week", page };
}

/** @param {string} text @param {string} at */
const empty = (text, at) =>
  state("trophy", t(text), link(t(at === "duels" ? "duels" : "play"), `?at=${at}`, "primary"));

/** @param {string} text */
const ownLine = (text) => h("p", { class: "own-line" }, text);

/**
 * A page of rows, or else the reader's rank under it.
 * @param {Top | Rushes | RatingBoard} board
 * @param {(row: RankedRow) => Pick<Row, "detail" | "score">} scored
 * @param {Report} [report]
 */
function rankedRows({ rows, own }, scored, report) {
  const ownRow = rows.findIndex((row) => row.is_own) + 1;
  return [
    ranking(
      rows.map((row) => ({ ...row, ...scored(row) })),
      ownRow,
      report,
    ),
    own && ownRow === 0 && ownLine(`${t("own-rank", own)} · ${own.points}`),
  ];
}

/** @param {Top} top @param {Report} [report] */
function runBoard(top, report) {
  if (top.rows.length === 0) return empty("top-empty", "play");
  return panel(
    t(top.guests ? "top-guests" : "top-world"),
    top.guests && small(t("top-made-up")),
    rankedRows(top, ({ points, day }) => ({ detail: notation(day), score: points }), report),
  );
}

/** @param {Rushes} board @param {Report} [report] */
function rushBoard(board, report) {
  if (board.rows.length === 0) return empty("top-empty", "rush");
  return panel(
    t("top-rushes"),
    board.guests && small(t("top-made-up")),
    rankedRows(board, ({ points, ms }) => ({ score: setScore(points, ms ?? 0) }), report),
  );
}

/** @param {DailyBoard} board @param {Report} [report] */
function dailyBoard({ day, guests, attempts, page: number, own_rank: rank, own_row: row }, report) {
  if (attempts.length === 0) return empty("top-empty", "daily");
  const ownRow = (row ?? 0) - number * ROWS;
  return panel(
    t(guests ? "top-daily-guests" : "top-daily-world", { day: notation(day) }),
    guests && small(t("top-made-up")),
    attemptRanking(attempts, ownRow, report),
    rank !== null && !attempts[ownRow - 1] && ownLine(t("own-rank", { rank })),
  );
}

/** @param {RatingBoard} board @param {Report} [report] */
function ratingBoard(board, report) {
  const { rows, own, rating } = board;
  const off = !own && rating && ownLine(t("own-rating", { rating: ratingText(rating) }));
  if (rows.length === 0) return [empty("top-no-ratings", "duels"), off];
  return panel(
    t("top-ratings"),
    small(t("top-ratings-about")),
    rankedRows(board, ({ points }) => ({ score: points }), report),
    off,
  );
}

/** @param {Friends} board */
function friendsBoard({ has_friends: hasFriends, rows }) {
  if (!hasFriends) return empty("top-no-friends", "duels");
  return rows.length > 0
    ? panel(t("top-with-friends"), boardRanking(rows))
    : state("trophy", t("top-empty"));
}
