// A countdown: a bar, and the seconds left. Only the server's clock ends anything.

import { h } from "../dom.js";
import { t } from "../texts.js";
import { prefersStillness } from "./motion.js";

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
    const steps = prefersStillness() ? msLeft / 1000 : (msLeft / msInAll) * innerWidth;
    // A pixel at a time looks as smooth, and spares the screen most of sixty drawings a second.
    const easing = `steps(${Math.ceil(steps) || 1})`;
    const frames = [
      { transform: `scaleX(${Math.min(1, msLeft / msInAll)})` },
      { transform: "scaleX(0)" },
    ];
    this.#bar.animate(frames, { duration: msLeft, easing, fill: "forwards" });
    const tick = () => {
      const left = Math.max(0, end - performance.now());
      this.#seconds.textContent = t("seconds", { seconds: Math.ceil(left / 1000) });
      this.element.classList.toggle("urgent", left <= Math.min(10_000, msInAll / 3));
      if (left > 0) this.#timer = setTimeout(tick, (left % 1000) + 1);
    };
    tick();
  }

  hide() {
    clearTimeout(this.#timer);
    this.#bar.getAnimations().forEach((animation) => animation.cancel());
    this.element.hidden = true;
  }
}
