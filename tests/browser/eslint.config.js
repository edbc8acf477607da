// Run from the repository's root, so that it reaches the page as well as the tests.

import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";
import globals from "globals";
import { BROWSERS, newerMembers } from "./support/browsers.js";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Names and the server's texts must stay text: build elements with dom.js.",
}));

/** Web APIs that the page uses only where a browser has them. */
const OPTIONAL = [
  ...["exitFullscreen", "fullscreenElement", "fullscreenEnabled", "requestFullscreen"],
  ...["share", "userActivation", "vibrate", "wakeLock"],
];

/** Without types, an iterator's `map` looks like an array's. tsc refuses it, by its `lib`. */
const iteratorHelpers = Object.keys(es.rules)
  .filter((rule) => rule.startsWith("no-iterator-prototype"))
  .map((rule) => [`es-x/${rule}`, ["error", { aggressive: false }]]);

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  {
    files: ["src/**"],
    plugins: { compat, "es-x": es },
    settings: {
      browsers: BROWSERS,
      polyfills: OPTIONAL.flatMap((name) => [`document.${name}`, `navigator.${name}`]),
      "es-x": { aggressive: true },
    },
    rules: {
      "no-console": "error",
      "no-restricted-properties": ["error", ...markup, ...newerMembers(OPTIONAL)],
      "compat/compat": "error",
      ...es.configs["flat/restrict-to-es2022"].rules,
      ...es.configs["flat/restrict-to-es2022-intl-api"].rules,
      ...Object.fromEntries(iteratorHelpers),
      // What Safari 15.4 or Firefox 100 lacks of ES2022.
      "es-x/no-class-static-block": "error",
      "es-x/no-intl-segmenter": "error",
      "es-x/no-regexp-lookbehind-assertions": "error",
      "es-x/no-top-level-await": "error",
    },
  },
  {
    files: ["src/web/page/too-old.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
  { files: ["tests/browser/**"], languageOptions: { globals: globals.node } },
];
