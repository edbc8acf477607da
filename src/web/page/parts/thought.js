// How one would have found a solution, in a line.

/** @import { Solution } from "../protocol.js" */
import { h, sumText } from "../dom.js";
import { phrase } from "../texts.js";

/** @param {Solution} solution */
export function thoughtLine({ thought: { key, values } }) {
  const words = phrase(key, { ...values, step: sumText(values.step ?? "") });
  return h("span", { class: "thought" }, words);
}
