// A countdown: a bar, and the seconds left. Only the server's clock ends anything.

import { h } from "../dom.js";
import { t } from "../texts.js";
import { prefersStillness } from "./motion.js";

const SHORTEST_STEP_MS = 40;

export class Clock {
  #bar = h("span");
  #seconds = h("span", { class: "seconds", role: "timer" });
  #timer = 0;
  element = h(
    "div",
    { class: "clock", hidden: true },
    h("span", { class: "meter" }, this.#bar),
    this.#seconds,
  );

  /** @param {AbortSignal} signal Stops it for good. */
  constructor(signal) {
    signal.addEventListener("abort", () => this.hide());
  }

  /** @param {number} msLeft @param {number} msInAll */
  run(msLeft, msInAll) {
    this.hide();
    this.element.hidden = false;
    const end = performance.now() + msLeft;
    // The bar moves a pixel at a time. An animation would draw sixty frames a second, and each tap
    // would wait its turn behind one.
    const step = prefersStillness() ? 1000 : Math.max(SHORTEST_STEP_MS, msInAll / innerWidth);
    const tick = () => {
      const left = Math.max(0, end - performance.now());
      const seconds = t("seconds", { seconds: Math.ceil(left / 1000) });
      if (seconds !== this.#seconds.textContent) this.#seconds.textContent = seconds;
      this.#bar.style.transform = `scaleX(${Math.min(1, left / msInAll)})`;
      this.element.classList.toggle("urgent", left <= Math.min(10_000, msInAll / 3));
      if (left > 0) this.#timer = setTimeout(tick, Math.min(step, (left % 1000) + 1));
    };
    tick();
  }

  hide() {
    clearTimeout(this.#timer);
    this.element.hidden = true;
  }
}
