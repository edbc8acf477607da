// A countdown: a bar, and the seconds left. Only the server's clock ends anything.

import { h, render } from "../dom.js";
import { t } from "../texts.js";
import { prefersStillness } from "./motion.js";

const SHORTEST_STEP_MS = 40;

/** @param {number} endsAt By `performance.now()`. @param {number} msInAll */
export const clock = (endsAt, msInAll) =>
  h("div", {
    key: `clock ${endsAt}`,
    class: "clock",
    oncreate: (element) => tick(element, endsAt, msInAll),
  });

/**
 * It draws itself for as long as it is on the page.
 * @param {HTMLElement} element @param {number} endsAt @param {number} msInAll
 */
function tick(element, endsAt, msInAll) {
  const left = Math.max(0, endsAt - performance.now());
  const bar = h("span", { style: { transform: `scaleX(${Math.min(1, left / msInAll)})` } });
  const seconds = t("seconds", { seconds: Math.ceil(left / 1000) });
  render(
    element,
    h("span", { class: "meter" }, bar),
    h("span", { class: "seconds", role: "timer" }, seconds),
  );
  element.classList.toggle("urgent", left <= Math.min(10_000, msInAll / 3));
  // The bar moves a pixel at a time. An animation would draw sixty frames a second, and each tap
  // would wait its turn behind one.
  const step = prefersStillness() ? 1000 : Math.max(SHORTEST_STEP_MS, msInAll / innerWidth);
  const next = () => element.isConnected && tick(element, endsAt, msInAll);
  if (left > 0) setTimeout(next, Math.min(step, (left % 1000) + 1));
}
