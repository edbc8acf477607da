// What the screens that show duels share: how one stands, a hand's pace, and ratings.

/** @import { Duel, Duels, OwnRating, Pace } from "protocol" */
import { h, muted, nameText, small } from "../../../web/page/dom.js";
import { openForm } from "../../../web/page/parts/forms.js";
import { icon } from "../../../web/page/parts/icons.js";
import { ratingText, SQUARE_ICONS } from "../../../web/page/parts/lists.js";
import { nameField, needsName, rename } from "../../../web/page/parts/name.js";
import { figures, leadsTo, panel } from "../../../web/page/parts/page.js";
import { duration, t } from "../../../web/page/texts.js";

/** @param {number} change */
export const changeText = (change) =>
  h("bdi", { dir: "ltr" }, change < 0 ? `−${-change}` : `+${change}`);

/** @param {Duel} duel */
export const statusText = ({ status }) => t(`duel-${status.replace("_", "-")}`);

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
    now.provisional && small(t("provisional")),
  );

/** @param {Duels} record @param {"open" | "recent"} which */
export const duelList = (record, which) =>
  record[which].length > 0 &&
  panel(t(`duels-${which}`), h("ul", { class: "ranking" }, record[which].map(duelRow)));

/** @param {Duel} duel */
function duelRow(duel) {
  const { id, rated, first, second } = duel;
  const who = second ? nameText(second.name) : t(rated ? "duel-rated" : "duel-your-link");
  const change =
    first.change !== null &&
    h("b", { class: first.change < 0 ? "bad" : "good" }, changeText(first.change));
  return h(
    "li",
    { key: id },
    leadsTo(`?duel=${id}`, h("span", { class: "who" }, who, " ", small(statusText(duel))), change),
  );
}

/**
 * Does what will show the player to an opponent, after a guest has given a name.
 * @param {() => unknown} action
 */
export function onceNamed(action) {
  if (!needsName()) return action();
  const fields = [muted(t("duel-name")), nameField(undefined, "", true)];
  return openForm(t("name-question"), t("go-on"), ({ name }) => rename(name).then(action), fields);
}
