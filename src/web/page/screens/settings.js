// The player's language, news of duels and rules, and a guest's name.

/** @import { Setting } from "../protocol.js" */
/** @import { View } from "../router.js" */
import { player } from "../connection.js";
import { button, h } from "../dom.js";
import { choices } from "../parts/choices.js";
import { confirmFirst, request, toast } from "../parts/frame.js";
import { nameForm } from "../parts/name.js";
import { answerTo, panel, showPage } from "../parts/page.js";
import { fromChat, hasText, t } from "../texts.js";

/** @param {Setting} setting */
const isRule = ({ name }) => name !== "language" && name !== "news";

/** @param {View} view */
export function open(view) {
  let isRenaming = false;
  const rename = (/** @type {string} */ name) => (isRenaming = request({ type: "rename", name }));
  view.on("welcome", () => {
    if (isRenaming) toast(t("saved"));
    isRenaming = false;
  });

  const guest = panel(t("guest"));
  const signOut = () =>
    confirmFirst(t("sign-out-question"), t("sign-out-detail"), t("sign-out"), () =>
      request({ type: "sign_out" }),
    );
  const content = answerTo(view, { type: "settings" }, "settings", ({ settings }) => {
    if (!guest.querySelector("form")) {
      guest.append(
        nameForm(t("save"), rename, { value: player?.name ?? "" }),
        h("small", {}, t("guest-about")),
        button(t("sign-out"), signOut),
      );
    }
    return [
      panel(null, settings.filter((setting) => !isRule(setting)).map(field)),
      panel(t("rules"), h("small", {}, t("rules-about")), settings.filter(isRule).map(field)),
      player?.guest && guest,
    ];
  });
  showPage(
    view,
    t("settings"),
    content,
    h("p", { class: "small-links" }, h("a", { href: "./?at=privacy" }, t("privacy"))),
  );
}

/** @param {Setting} setting */
function field({ name, choices: offered }) {
  const about = hasText(`setting-${name}-about`) ? t(`setting-${name}-about`) : undefined;
  return choices(
    { name, label: t(`setting-${name}`), about },
    offered.map(({ value, text }) => [value, fromChat(text)]),
    offered.find(({ chosen }) => chosen)?.value ?? "",
    (value) => request({ type: "choose", setting: name, value }),
  );
}
