// What is kept about the player, and how to hide or erase it.

/** @import { Message } from "../connection.js" */
/** @import { View } from "../router.js" */
import { button, h } from "../dom.js";
import { toggle } from "../parts/choices.js";
import { confirmFirst, request } from "../parts/frame.js";
import { answerTo, panel, showPage } from "../parts/page.js";
import { t } from "../texts.js";

/** @param {View} view */
export function open(view) {
  showPage(view, t("privacy"), answerTo(view, { type: "privacy" }, "privacy", statement));
}

/** @param {Message<"privacy">} privacy */
function statement({ id, nameless, guest_days: days }) {
  const erase = () =>
    confirmFirst(t("erase-question"), t("erase-detail"), t("erase-yes"), () =>
      request({ type: "erase" }),
    );
  return [
    panel(
      t("privacy-kept"),
      h("p", {}, id === null ? t("privacy-guest", { days }) : t("privacy-telegram", { id })),
      h("p", {}, t("privacy-data")),
      h("p", {}, t("privacy-others")),
      h("p", {}, t("privacy-classes")),
    ),
    panel(
      null,
      toggle(t("hide-name"), nameless, (on) => request({ type: "nameless", on })),
      h("small", {}, t("hide-name-about")),
    ),
    panel(null, h("p", {}, t("erase-about")), button(t("erase"), erase, "danger")),
  ];
}
