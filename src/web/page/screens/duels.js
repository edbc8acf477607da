// The ways into a duel, and the player's duels so far.

/** @import { View } from "../router.js" */
import { player, send } from "../connection.js";
import { button, h } from "../dom.js";
import { duelList, ratingPanel } from "../parts/duels.js";
import { request } from "../parts/frame.js";
import { icon } from "../parts/icons.js";
import { onceNamed } from "../parts/name.js";
import { answerTo, showPage } from "../parts/page.js";
import { go } from "../router.js";
import { t } from "../texts.js";

/** @param {View} view */
export function open(view) {
  let isInviting = false;
  const invite = () => onceNamed(view, () => (isInviting = request({ type: "invite" })));
  const content = answerTo(view, { type: "duels" }, "duels", (record) => [
    h(
      "section",
      { class: "result felt stack" },
      h("h2", { class: "outcome" }, icon("duel"), t("duel-pitch")),
      h("p", { class: "muted" }, t("duel-about")),
      h(
        "div",
        { class: "actions" },
        !player?.guest && button(t("find-opponent"), () => go("?at=rated"), "primary"),
        button(t("invite-friend"), invite, player?.guest ? "primary" : ""),
      ),
      player?.guest && h("p", { class: "muted" }, t("duel-guests")),
    ),
    duelList(record, "open"),
    record.rating && ratingPanel(record.rating),
    duelList(record, "recent"),
  ]);
  showPage(view, t("duels"), content);
  // Every tab of the player is told.
  view.on("duel_made", ({ id }) => isInviting && go(`?duel=${id}`));
  view.on("duel_news", () => send({ type: "duels" }));
}
