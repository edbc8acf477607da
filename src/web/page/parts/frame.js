// What every screen shares: its top bar, its waiting and empty states, toasts and dialogs.

/** @import { FromPage } from "../protocol.js" */
/** @import { Child } from "../dom.js" */
/** @import { View } from "../router.js" */
/** @import { Icon } from "./icons.js" */
import { isTooLong, send, status } from "../connection.js";
import { button, fill, h } from "../dom.js";
import { back } from "../router.js";
import { t } from "../texts.js";
import { icon } from "./icons.js";

const toastBox = /** @type {HTMLElement} */ (document.getElementById("toast"));
const connectionBox = /** @type {HTMLElement} */ (document.getElementById("connection"));
let toastTimer = 0;

/** @param {Child} title @param {Child[]} extras */
export const topBar = (title, ...extras) =>
  h(
    "header",
    { class: "top-bar" },
    iconButton("back", t("back"), back),
    h("h1", { tabindex: -1 }, title),
    ...extras,
  );

/** @param {Icon} name @param {string} label @param {() => void} action */
export const iconButton = (name, label, action) =>
  h(
    "button",
    {
      type: "button",
      class: "icon-button",
      "aria-label": label,
      title: label,
      onclick: () => action(),
    },
    icon(name),
  );

export const loading = () =>
  h(
    "div",
    { class: "state", role: "status" },
    h("span", { class: "spinner" }),
    h("p", {}, t("loading")),
  );

/**
 * Says why there is nothing to show, and what can be done.
 * @param {Icon} name
 * @param {Child} text
 * @param {Child[]} actions
 */
export const state = (name, text, ...actions) =>
  h(
    "div",
    { class: "state" },
    icon(name),
    h("p", { role: "status" }, text),
    h("div", { class: "actions" }, ...actions),
  );

/** For a file that did not load. Browsers remember a failed import until a reload. @param {View} view */
export function showFailure(view) {
  const retry = button(t("retry"), () => location.reload(), "primary");
  view.show({ title: t("title") }, topBar(t("title")), state("info", t("load-failed"), retry));
}

/** @param {string} text */
export function toast(text) {
  fill(toastBox, h("p", {}, text));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(toastBox), 2500 + 40 * text.length);
}

/** It has no spinner: play goes on beneath it, and any animation makes taps slower. */
export function showConnection() {
  const isAway = status === "offline" || status === "crowded";
  fill(connectionBox, isAway && h("p", {}, icon("offline"), t(status)));
}

/** Sends what the player asked for, or tells them that it cannot go. @param {FromPage} message */
export function request(message) {
  const sent = !isTooLong(message) && send(message);
  if (!sent) toast(t(isTooLong(message) ? "too-long" : "not-sent"));
  return sent;
}

/** @param {Child} title @param {Child[]} children */
export function openDialog(title, ...children) {
  const id = `dialog-${document.querySelectorAll("dialog").length}`;
  const close = iconButton("times", t("close"), () => dialog.close());
  const dialog = h(
    "dialog",
    { "aria-labelledby": id, onclose: () => dialog.remove() },
    h("div", { class: "stack" }, h("header", {}, h("h2", { id }, title), close), ...children),
  );
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {Child} question @param {Child} detail @param {string} yes @param {() => void} action */
export function confirmFirst(question, detail, yes, action) {
  const agree = () => {
    dialog.close();
    action();
  };
  const cancel = button(t("cancel"), () => dialog.close());
  const dialog = openDialog(
    question,
    h("div", {}, detail),
    h("div", { class: "actions" }, cancel, button(yes, agree, "danger")),
  );
}
