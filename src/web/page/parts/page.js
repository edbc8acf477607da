// A screen that is read rather than played, and the asking for what it shows.

/** @import { FromPage } from "../protocol.js" */
/** @import { Incoming, Message } from "../connection.js" */
/** @import { Child } from "../dom.js" */
/** @import { View } from "../router.js" */
import { send } from "../connection.js";
import { button, fill, h } from "../dom.js";
import { reopen } from "../router.js";
import { fromChat, t } from "../texts.js";
import { deferred } from "./deferred.js";
import { loading, state, topBar } from "./frame.js";
import { icon } from "./icons.js";

/** @param {View} view @param {string} title @param {Child[]} children */
export function showPage(view, title, ...children) {
  view.show({ title }, topBar(title), h("div", { class: "page stack" }, ...children));
}

/** @param {Child} title @param {Child[]} children */
export const panel = (title, ...children) =>
  h("section", { class: "panel stack" }, title && h("h2", {}, title), ...children);

/** The server's word on play that is held off the boards. @param {string | null} text */
export const heldPanel = (text) =>
  text && panel(null, h("p", { role: "status" }, icon("info"), " ", fromChat(text)));

/**
 * An element that waits for the server's answer, and is drawn again by each later one.
 * @template {Incoming["type"]} Type
 * @param {View} view
 * @param {FromPage} question
 * @param {Type} type
 * @param {(answer: Message<Type>) => Child} draw
 */
export function answerTo(view, question, type, draw) {
  const element = h("div", { class: "stack" }, loading());
  let drawn = "";
  view.onNotice = (text) =>
    fill(
      element,
      state(
        "info",
        text,
        button(t("retry"), () => reopen()),
      ),
    );
  view.on(type, (answer) => {
    view.onNotice = null;
    if (drawn === JSON.stringify(answer)) return;
    drawn = JSON.stringify(answer);
    const focused = document.activeElement?.id;
    fill(element, draw(answer));
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  });
  view.whenReady(() => send(question));
  return element;
}

/** Large numbers with their captions. @param {([Child, string] | false)[]} entries */
export const figures = (...entries) =>
  h(
    "dl",
    { class: "figures" },
    entries.map((entry) => entry && h("div", {}, h("dt", {}, entry[1]), h("dd", {}, entry[0]))),
  );

/** @param {number} share From 0 to 1. */
export function meter(share) {
  const bar = h("span");
  bar.style.transform = `scaleX(${share || 0})`;
  return h("span", { class: "meter" }, bar);
}

/** A panel that leads elsewhere. @param {string} query @param {string} words */
export const offer = (query, words) =>
  h("a", { class: "panel spread", href: `./${query}` }, h("b", {}, words), icon("forward"));

export function offerDeferred() {
  const query = deferred();
  return query !== null && offer(query, t("deferred"));
}
