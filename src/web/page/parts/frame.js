// What every screen shares: its top bar, its waiting, empty and refused states, toasts and dialogs.

/** @import { Child, Handler } from "../dom.js" */
/** @import { Scene, Watched } from "../screen.js" */
/** @import { Icon } from "./icons.js" */
import { Refusal, status } from "../connection.js";
import { actions, button, h, make, mount, raiseShield, render } from "../dom.js";
import { back, redirect, screen } from "../router.js";
import { t } from "../texts.js";
import { icon } from "./icons.js";

const toastBox = /** @type {HTMLElement} */ (document.getElementById("toast"));
const connectionBox = /** @type {HTMLElement} */ (document.getElementById("connection"));
let toastTimer = 0;

/** It has no spinner: play goes on beneath it, and any animation makes taps slower. */
export function startFrame() {
  mount(() => {
    const isAway = status === "offline" || status === "crowded";
    render(connectionBox, isAway && h("p", {}, icon("offline"), t(status)));
  });
}

/** @param {Child} title @param {Child[]} extras */
export const topBar = (title, ...extras) =>
  h(
    "header",
    { class: "top-bar" },
    iconButton("back", t("back"), back),
    h("h1", { tabindex: -1 }, title),
    extras,
  );

/** @param {string} title @param {Child} content @returns {Scene} */
export const onFelt = (title, content) => ({
  title,
  look: "felt",
  content: [topBar(title), content],
});

/** @param {Icon} name @param {string} label @param {Handler} onclick */
export const iconButton = (name, label, onclick, more = {}) =>
  h(
    "button",
    { type: "button", class: "icon-button", "aria-label": label, title: label, onclick, ...more },
    icon(name),
  );

export const loading = () =>
  h(
    "div",
    { key: "loading", class: "state", role: "status" },
    h("span", { class: "spinner" }),
    h("p", {}, t("loading")),
  );

/**
 * Says why there is nothing to show, and what can be done.
 * @param {Icon} name @param {Child} text @param {Child[]} buttons
 */
export const state = (name, text, ...buttons) =>
  h(
    "div",
    { key: "state", class: "state" },
    icon(name),
    h("p", { role: "status" }, text),
    actions(buttons),
  );

export const homeButton = (look = "primary") => button(t("home"), () => redirect(""), look);

/**
 * A view, once it has come; until then a spinner, and in its place a refusal with a way out.
 * @template Shown
 * @param {Watched<Shown>} watched @param {(view: Shown) => Child} draw @param {Child} [wayOut]
 */
export const shown = ({ view, refusal }, draw, wayOut = homeButton()) =>
  view ? draw(view) : refusal ? state("info", refusal.text, wayOut) : loading();

/** For a file that did not load. Browsers remember a failed import until a reload. */
export const failure = () =>
  onFelt(
    t("title"),
    state(
      "info",
      t("load-failed"),
      button(t("retry"), () => location.reload(), "primary"),
    ),
  );

/** Any other error is thrown on. @param {unknown} error */
export function refusalText(error) {
  if (!(error instanceof Refusal)) throw error;
  return error.key === "too-long" ? t("too-long") : error.text;
}

/** @param {string} text */
export function toast(text) {
  render(toastBox, h("p", { key: performance.now() }, text));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => render(toastBox), 2500 + 40 * text.length);
}

/**
 * It is drawn again whenever its screen is, and closes with it.
 * @param {Child} title @param {(close: () => void) => Child} draw
 */
export function openDialog(title, draw, look = "") {
  const id = `dialog-${document.querySelectorAll("dialog").length}`;
  const open = new AbortController();
  const close = () => {
    open.abort();
    dialog.close();
    dialog.remove();
    raiseShield();
  };
  const dialog = /** @type {HTMLDialogElement} */ (
    make(h("dialog", { class: look, "aria-labelledby": id, onclose: close }))
  );
  dialog.addEventListener("click", ({ target }) => target === dialog && close());
  screen.signal.addEventListener("abort", close, { signal: open.signal });
  const header = h("header", {}, h("h2", { id }, title), iconButton("times", t("close"), close));
  document.body.append(dialog);
  mount(() => render(dialog, h("div", { class: "stack" }, header, draw(close))), open.signal);
  dialog.showModal();
  raiseShield();
  return dialog;
}
