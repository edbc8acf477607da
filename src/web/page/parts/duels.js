// What the screens that show duels share: how one stands, a hand's pace, and ratings.

/** @import { Duel, DuelRecord, OwnRating, Pace } from "../protocol.js" */
import { h, nameText } from "../dom.js";
import { duration, t } from "../texts.js";
import { icon } from "./icons.js";
import { ratingText, SQUARE_ICONS } from "./lists.js";
import { figures, panel } from "./page.js";

/** @param {number} change */
export const changeText = (change) =>
  h("bdi", { dir: "ltr" }, change < 0 ? `−${-change}` : `+${change}`);

/** The key of a text about a duel's status. @param {string} start @param {Duel} duel */
export const statusKey = (start, { status }) => `${start}-${status.replace("_", "-")}`;

/** @param {Pace} pace */
export const paceChip = ({ end, ms }) =>
  h(
    "span",
    { class: `chip ${end}` },
    icon(SQUARE_ICONS[end]),
    h("span", { class: "unseen" }, t(`square-${end}`), " "),
    end !== "missed" && duration(ms),
  );

/** @param {OwnRating} rating */
export const ratingPanel = ({ now, peak, duels, rank }) =>
  panel(
    null,
    figures(
      [ratingText(now), t("figure-rating")],
      [ratingText(peak), t("figure-peak")],
      rank === null ? [duels, t("figure-duels")] : [t("rank-number", { rank }), t("figure-rank")],
    ),
    now.provisional && h("small", {}, t("provisional")),
  );

/** @param {DuelRecord} record @param {"open" | "recent"} which */
export const duelList = (record, which) =>
  record[which].length > 0 &&
  panel(t(`duels-${which}`), h("ul", { class: "ranking" }, record[which].map(duelRow)));

/** @param {Duel} duel */
function duelRow(duel) {
  const { id, rated, first, second } = duel;
  return h(
    "li",
    {},
    h(
      "a",
      { class: "spread", href: `./?duel=${id}` },
      h(
        "span",
        { class: "who" },
        second ? nameText(second.name) : t(rated ? "duel-rated" : "duel-your-link"),
        " ",
        h("small", {}, t(statusKey("duel", duel))),
      ),
      first.change !== null &&
        h("b", { class: first.change < 0 ? "bad" : "good" }, changeText(first.change)),
      icon("forward"),
    ),
  );
}
