// The player's language, news and rules, and a guest's name.

/** @import { Setting, Settings } from "protocol" */
/** @import { Open } from "../../../../web/page/screen.js" */
import { ask, player } from "../../../../web/page/connection.js";
import { button, h, small } from "../../../../web/page/dom.js";
import { choices } from "../../../../web/page/parts/choices.js";
import { confirmFirst, form, submitButton } from "../../../../web/page/parts/forms.js";
import { toast } from "../../../../web/page/parts/frame.js";
import { nameField, rename } from "../../../../web/page/parts/name.js";
import { pageOf, panel } from "../../../../web/page/parts/page.js";
import { fromChat, hasText, t } from "../../../../web/page/texts.js";

/** @param {Setting} setting */
const isRule = ({ name }) => name !== "language" && name !== "news";

/** @type {Open} */
export const open = (screen) => pageOf(screen, t("settings"), { type: "settings" }, draw);

/** @param {Settings} view */
const draw = ({ settings }) => [
  panel(null, settings.filter((setting) => !isRule(setting)).map(choice)),
  panel(t("rules"), small(t("rules-about")), settings.filter(isRule).map(choice)),
  player?.guest && guestPanel(),
  h("p", { class: "small-links" }, h("a", { href: "./?at=privacy" }, t("privacy"))),
];

function guestPanel() {
  const signOut = () =>
    confirmFirst(t("sign-out-question"), t("sign-out-detail"), t("sign-out"), () =>
      ask({ type: "sign_out" }),
    );
  return panel(
    t("guest"),
    form(
      "inline-form",
      ({ name }) => rename(name).then(() => toast(t("saved"))),
      nameField(),
      submitButton(t("save")),
    ),
    small(t("guest-about")),
    button(t("sign-out"), signOut),
  );
}

/** @param {Setting} setting */
function choice({ name, choices: offered }) {
  const about = hasText(`setting-${name}-about`) ? t(`setting-${name}-about`) : undefined;
  return choices(
    { name, label: t(`setting-${name}`), about },
    offered.map(({ value, text }) => [value, fromChat(text)]),
    offered.find(({ chosen }) => chosen)?.value ?? "",
    (value) => ask({ type: "choose", setting: name, value }),
  );
}
