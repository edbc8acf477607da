// How one would have found a solution, in a line.

/** @import { Solution } from "../protocol.js" */
import { h, sumText } from "../dom.js";
import { notation, phrase } from "../texts.js";

/** @param {Solution} solution */
export function thoughtLine({ thought: { key, values } }) {
  const numbers = Object.entries(values).map(([name, value = ""]) => [
    name,
    Number(value) >= 0 ? value : notation(value),
  ]);
  const words = phrase(key, { ...Object.fromEntries(numbers), step: sumText(values.step ?? "") });
  return h("span", { class: "thought" }, words);
}
