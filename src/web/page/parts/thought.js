// How one would have found a solution, in a line.

/** @import { ShownSolution } from "protocol" */
import { h, sumText } from "../dom.js";
import { notation, phrase } from "../texts.js";

/** @param {ShownSolution} solution */
export function thoughtLine({ thought: { key, values } }) {
  const numbers = Object.entries(values).map(([name, value = ""]) => [
    name,
    Number(value) >= 0 ? value : notation(value),
  ]);
  const [step, sum] = [values.step, values.sum].map((text = "") => sumText(text));
  // The key starts with "think-".
  const words = phrase(key, { ...Object.fromEntries(numbers), step, sum });
  return h("span", { class: "thought" }, words);
}
