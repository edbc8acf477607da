// The ways into a duel, and the player's duels so far.

/** @import { Duels } from "protocol" */
/** @import { Open } from "../../../../web/page/screen.js" */
import { ask, player } from "../../../../web/page/connection.js";
import { actions, button, h, muted } from "../../../../web/page/dom.js";
import { icon } from "../../../../web/page/parts/icons.js";
import { banner, pageOf } from "../../../../web/page/parts/page.js";
import { go } from "../../../../web/page/router.js";
import { t } from "../../../../web/page/texts.js";
import { start } from "../../../play/page/start.js";
import { duelList, onceNamed, ratingPanel } from "../parts.js";

/** @type {Open} */
export const open = (screen) => pageOf(screen, t("duels"), { type: "duels" }, draw);

async function invite() {
  const { made } = await ask({ type: "invite" });
  go(`?duel=${made}`);
}

/** @param {Duels} record */
const draw = (record) => [
  banner(
    h("h2", { class: "outcome" }, icon("swords"), t("duel-pitch")),
    muted(t("duel-about")),
    actions(
      !player?.guest &&
        button(t("find-opponent"), () => start({ type: "find_opponent" }), "primary"),
      button(t("invite-friend"), () => onceNamed(invite), player?.guest ? "primary" : ""),
    ),
    player?.guest && muted(t("duel-guests")),
  ),
  duelList(record, "open"),
  record.rating && ratingPanel(record.rating),
  duelList(record, "recent"),
];
