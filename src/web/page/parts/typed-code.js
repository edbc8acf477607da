// A code on its way from a field to the screen that opens it. In the address, a pupil's code or a
// teacher's key would stay in the history of a shared computer.

import { go } from "../router.js";

let typed = "";

/** @param {string} code */
export function openCode(code) {
  typed = code;
  go("?class");
}

/** It can be taken once. */
export function takeCode() {
  const code = typed;
  typed = "";
  return code;
}
