// The parts of a screen that is read rather than played.

/** @import { Request } from "protocol" */
/** @import { Child } from "../dom.js" */
/** @import { Scene, Screen, Watched } from "../screen.js" */
import { h } from "../dom.js";
import { fromChat, t } from "../texts.js";
import { shown, topBar } from "./frame.js";
import { icon } from "./icons.js";
import { deferred } from "./way-back.js";

/** @param {string} title @param {Child[]} children @returns {Scene} */
export const page = (title, ...children) => ({
  title,
  content: [topBar(title), h("div", { class: "page stack" }, children)],
});

/**
 * A screen that shows one read.
 * @template Shown
 * @param {Screen} screen @param {string} title @param {Request} request @param {(view: Shown) => Child} draw
 */
export function pageOf(screen, title, request, draw) {
  /** @type {Watched<Shown>} */
  const watched = screen.watch(request);
  return () => page(title, shown(watched, draw));
}

/** @param {Child} title @param {Child[]} children */
export const panel = (title, ...children) =>
  h("section", { class: "panel stack" }, title && h("h2", {}, title), children);

/** The felt at the top of a page, with what matters most on it. @param {Child[]} children */
export const banner = (...children) => h("section", { class: "result felt stack" }, children);

/** @param {string | number} number @param {string} caption */
export const bigNumber = (number, caption) =>
  h("h2", {}, h("span", { class: "big-number", dir: "ltr" }, number), " ", caption);

/** Things at the two ends of a line. @param {Child[]} children */
export const spread = (...children) => h("div", { class: "spread" }, children);

/** A line that leads on. @param {string} query @param {Child[]} children */
export const leadsTo = (query, ...children) =>
  h("a", { class: "spread", href: `./${query}` }, children, icon("forward"));

/**
 * The server's word on play that is held off the boards.
 * @param {string | null | undefined} text
 */
export const heldPanel = (text) =>
  text && panel(null, h("p", { role: "status" }, icon("info"), " ", fromChat(text)));

/** Large numbers with their captions. @param {([Child, string] | false)[]} entries */
export const figures = (...entries) =>
  h(
    "dl",
    { class: "figures" },
    entries.map((entry) => entry && h("div", {}, h("dt", {}, entry[1]), h("dd", {}, entry[0]))),
  );

/** @param {number | null} rank @returns {[string, string] | false} */
export const rankFigure = (rank) => rank !== null && [t("rank-number", { rank }), t("figure-rank")];

/** @param {number} share From 0 to 1. */
export const meter = (share) =>
  h("span", { class: "meter" }, h("span", { style: { transform: `scaleX(${share || 0})` } }));

/** A panel that leads elsewhere. @param {string} query @param {string} words */
export const offer = (query, words) =>
  h("a", { class: "panel spread", href: `./${query}` }, h("b", {}, words), icon("forward"));

export function offerDeferred() {
  const query = deferred();
  return query !== null && offer(query, t("deferred"));
}
