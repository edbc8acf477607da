// The ways into a class that a teacher hands out: its code, a key, another teacher's invitation.

/** @import { ClassCode, TaughtClass } from "../protocol.js" */
/** @import { Message } from "../connection.js" */
/** @import { ClassPage } from "./page.js" */
import { button, h } from "../dom.js";
import { openDialog } from "../parts/frame.js";
import { icon } from "../parts/icons.js";
import { panel } from "../parts/page.js";
import { qrCode } from "../parts/qr.js";
import { copy, linkField, share } from "../parts/share.js";
import { inTelegram } from "../telegram.js";
import { isolated, phrase, t } from "../texts.js";
import { note } from "./page.js";

/** An address as it is typed. @param {string} link */
export function shortAddress(link) {
  const { host, pathname } = new URL(link);
  return (host + pathname).replace(/\/$/, "");
}

/** @param {ClassCode} code */
const links = ({ link, telegram_link: inChat }) => [
  linkField(t("link"), link),
  inChat && linkField(t("link-telegram"), inChat),
];

/** Large enough for a projector. @param {TaughtClass} taught */
export function showInvitation({ class: { name }, entrance, qr, locked }) {
  const address = h("b", { dir: "ltr" }, shortAddress(entrance.link));
  const link = (inTelegram && entrance.telegram_link) || entrance.link;
  const dialog = openDialog(
    t("class-invite"),
    locked && note(t("class-locked-note")),
    h(
      "section",
      { class: "invitation" },
      h("p", {}, phrase("class-join-at", { address })),
      h("p", { class: "code", dir: "ltr" }, entrance.code),
      qr && qrCode(qr, t("class-qr")),
    ),
    links(entrance),
    button([icon("share"), t("share")], () =>
      share(link, t("class-invitation", { name: isolated(name) })),
    ),
  );
  dialog.className = "class-invitation";
}

/** It has no link, which would stay in a browser's history. @param {Message<"class_key">} given */
export function showKey({ class: { name }, key }) {
  const dialog = openDialog(
    t("class-key"),
    h("p", {}, t("class-key-shown")),
    h("p", { class: "secret", dir: "ltr" }, key.code),
    h(
      "div",
      { class: "actions" },
      button(t("copy"), () => copy(t("class-key-copied", { name: isolated(name), key: key.code }))),
      button(t("class-key-kept"), () => dialog.close(), "primary"),
    ),
  );
  return dialog;
}

/** @param {Message<"class_key">} given */
export const showTeacherInvitation = ({ key }) =>
  openDialog(
    t("class-invite-teacher"),
    h("p", {}, t("class-invite-teacher-about")),
    h("p", { class: "secret", dir: "ltr" }, key.code),
    links(key),
  );

/** After a teacher has gone, until another has answered it. @param {ClassPage} page @param {TaughtClass} taught */
export function codesOffer(page, { codes_are_out: isOffered }) {
  const answer = (/** @type {boolean} */ renew) => () =>
    page.ask({ type: "renew_all_codes", renew });
  const answers = [
    button(t("class-renew-codes"), answer(true), "primary"),
    button(t("class-keep-codes"), answer(false)),
  ];
  const offer = h("p", { role: "status" }, t("class-codes-out"));
  return isOffered && panel(null, offer, h("div", { class: "actions" }, answers));
}
