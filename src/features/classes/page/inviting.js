// The ways into a class that a teacher hands out: its code, a key, another teacher's invitation.

/** @import { Class, ClassKey } from "protocol" */
/** @import { ClassPage } from "./page.js" */
import { actions, button, h } from "../../../web/page/dom.js";
import { openDialog } from "../../../web/page/parts/frame.js";
import { panel } from "../../../web/page/parts/page.js";
import {
  copy,
  linkFields,
  linksTo,
  qrCode,
  shareButton,
  tableAddress,
} from "../../../web/page/parts/share.js";
import { isolated, phrase, t } from "../../../web/page/texts.js";
import { note } from "./page.js";

/** @param {string} code */
const linksOf = (code) => linksTo(`?class=${code}`, `k_${code}`);

/** @param {string} code */
export const secret = (code) => h("p", { class: "secret", dir: "ltr" }, code);

/** Large enough for a projector. @param {Class} taught */
export function showInvitation({ class: { name }, code, locked }) {
  const content = [
    locked && note(t("class-locked-note")),
    h(
      "section",
      { class: "invitation" },
      h("p", {}, phrase("class-join-at", { address: tableAddress() })),
      h("p", { class: "code", dir: "ltr" }, code),
      qrCode(`?class=${code}`, t("class-qr")),
    ),
    linkFields(linksOf(code)),
    shareButton(linksOf(code), t("class-invitation", { name: isolated(name) }), ""),
  ];
  openDialog(t("class-invite"), () => content, "class-invitation");
}

/** It has no link, which would stay in a browser's history. @param {ClassKey} given */
export const showKey = ({ class: { name }, key }) =>
  openDialog(t("class-key"), (close) => [
    h("p", {}, t("class-key-shown")),
    secret(key),
    actions(
      button(t("copy"), () => copy(t("class-key-copied", { name: isolated(name), key }))),
      button(t("class-key-kept"), close, "primary"),
    ),
  ]);

/** @param {ClassKey} given */
export const showTeacherInvitation = ({ key }) =>
  openDialog(t("class-invite-teacher"), () => [
    h("p", {}, t("class-invite-teacher-about")),
    secret(key),
    linkFields(linksOf(key)),
  ]);

/**
 * After a teacher has gone, until another has answered it.
 * @param {ClassPage} page @param {Class} taught
 */
export function codesOffer(page, { codes_are_out: isOffered }) {
  const answer = (/** @type {boolean} */ renew) => () =>
    page.ask({ type: "renew_all_codes", renew });
  const answers = [
    button(t("class-renew-codes"), answer(true), "primary"),
    button(t("class-keep-codes"), answer(false)),
  ];
  const offer = h("p", { role: "status" }, t("class-codes-out"));
  return isOffered && panel(null, offer, actions(answers));
}
