// What is kept about the player, and how to hide or erase it.

/** @import { Privacy } from "protocol" */
/** @import { Open } from "../../../../web/page/screen.js" */
import { ask } from "../../../../web/page/connection.js";
import { button, h, small } from "../../../../web/page/dom.js";
import { toggle } from "../../../../web/page/parts/choices.js";
import { confirmFirst } from "../../../../web/page/parts/forms.js";
import { pageOf, panel } from "../../../../web/page/parts/page.js";
import { t } from "../../../../web/page/texts.js";

/** @type {Open} */
export const open = (screen) => pageOf(screen, t("privacy"), { type: "privacy" }, statement);

/** @param {Privacy} privacy */
function statement({ id, nameless, guest_days: days }) {
  const erase = () =>
    confirmFirst(t("erase-question"), t("erase-detail"), t("erase-yes"), () =>
      ask({ type: "erase" }),
    );
  return [
    panel(
      t("privacy-kept"),
      h("p", {}, id === null ? t("privacy-guest", { days }) : t("privacy-telegram", { id })),
      h("p", {}, t("privacy-data")),
      h("p", {}, t("privacy-others")),
      h("p", {}, t("privacy-classes")),
      h("p", {}, t("privacy-contests")),
    ),
    panel(
      null,
      toggle(t("hide-name"), nameless, (on) => ask({ type: "nameless", on })),
      small(t("hide-name-about")),
    ),
    panel(null, h("p", {}, t("erase-about")), button(t("erase"), erase, "danger")),
  ];
}
