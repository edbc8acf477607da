// Run from the repository's root, so that it reaches the page as well as the tests.

import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Names and the server's texts must stay text: build elements with dom.js.",
}));

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  {
    files: ["src/web/page/**"],
    rules: { "no-console": "error", "no-restricted-properties": ["error", ...markup] },
  },
  { files: ["tests/browser/**"], languageOptions: { globals: globals.node } },
];
