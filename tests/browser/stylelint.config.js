import { BROWSERS } from "./support/browsers.js";

/** A browser that lacks one of these skips it, and the page works the same. */
const OPTIONAL = [
  "at-rules.media.forced-colors",
  "properties.-webkit-tap-highlight-color",
  "properties.forced-color-adjust",
  // Before 16.4, Safari draws it with square corners.
  "properties.outline",
  "properties.overscroll-behavior",
  "properties.resize",
  "properties.text-size-adjust",
  "properties.text-wrap",
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { browserslist: BROWSERS, allow: { features: OPTIONAL } }],
    // What that rule does not see.
    "max-nesting-depth": 0,
    "media-feature-range-notation": "prefix",
    "unit-disallowed-list": ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax"],
  },
};
