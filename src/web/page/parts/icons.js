// Suits, signs and icons, drawn here so that they look the same with any fonts.

import { h } from "../dom.js";

const HEART =
  "M12 22C8 17 1.5 13.5 1.5 7.8a5.5 5.5 0 0 1 10.5-2.3 5.5 5.5 0 0 1 10.5 2.3C22.5 13.5 16 17 12 22z";

const STAR = "M12 2l3 6.6 7 .8-5.2 4.9 1.4 7.1L12 17.8l-6.2 3.6 1.4-7.1L2 9.4l7-.8z";
const FILLED = {
  star: STAR,
  hearts: HEART,
  diamonds: "M12 .5q4 6.5 9 11.5-5 5-9 11.5Q8 17 3 12q5-5 9-11.5z",
  spades:
    "M12 .5C8.5 5.5 2 9 2 14.2a4.7 4.7 0 0 0 8.9 2.1c-.1 3-.9 5-2.9 6.7h8c-2-1.7-2.8-3.7-2.9-6.7a4.7 4.7 0 0 0 8.9-2.1C22 9 15.5 5.5 12 .5z",
  clubs:
    "M12 1a5 5 0 0 0-3.8 8.3 5 5 0 1 0 2.7 6.9c-.1 3-.9 5.1-2.9 6.8h8c-2-1.7-2.8-3.8-2.9-6.8a5 5 0 1 0 2.7-6.9A5 5 0 0 0 12 1z",
  play: "M7 4.5v15a1 1 0 0 0 1.5.9l12-7.5a1 1 0 0 0 0-1.8l-12-7.5A1 1 0 0 0 7 4.5z",
  crown: "M2 7l5.5 4.5L12 4l4.5 7.5L22 7l-2 12H4z",
};

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";

const OUTLINED = {
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  times: "M6.5 6.5l11 11m0-11l-11 11",
  divide: "M5 12h14M12 5.2a.6.6 0 1 0 .01 0M12 17.6a.6.6 0 1 0 .01 0",
  lost: HEART,
  sound: "M4 9.5h3.5L12 5v14l-4.5-4.5H4zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12",
  silent: "M4 9.5h3.5L12 5v14l-4.5-4.5H4zM16 9.5l5 5m0-5l-5 5",
  "no-star": STAR,
  clock: `${RING}M12 7v5l3.5 2`,
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  check: "M5 12.5l4.5 4.5L19 7.5",
  undo: "M8 5L4 9l4 4M4 9h10.5a5.5 5.5 0 0 1 0 11H9",
  hint: "M9.5 21h5M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8z",
  swap: "M4 8h15M15.5 4l4 4-4 4M20 16H5M8.5 12l-4 4 4 4",
  skip: "M5 5.5v13l10-6.5zM19 5v14",
  none: `${RING}M5.7 18.3L18.3 5.7`,
  keyboard: "M2.5 6h19v12h-19zM7 10h.01M12 10h.01M17 10h.01M8 14.5h8",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  pause: "M8.5 5v14M15.5 5v14",
  daily: "M4 5.5h16V20H4zM4 10h16M8 3v4M16 3v4",
  practice: `${RING}M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8z`,
  screen: "M3 4h18v12H3zM12 16v4M8 20h8",
  enter: "M14 4h6v16h-6M3 12h11M10 8l4 4-4 4",
  people:
    "M9 4.5a3.5 3.5 0 1 0 .01 0M2.5 20a6.5 5.5 0 0 1 13 0M16 4.7a3.5 3.5 0 0 1 0 6.6M18 15a6 5.5 0 0 1 3.5 5",
  trophy:
    "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 3 1 5 3.7 5.3M17 6h3.5c0 3-1 5-3.7 5.3M12 15v5M8 20h8",
  swords:
    "M14.5 17.5L3 6V3h3l11.5 11.5M13 19l6-6M16 16l5 5M14.5 6.5L18 3h3v3l-3.5 3.5M5 13l6 6M8 16l-5 5M9.5 14.5L8 16",
  stats: "M5 20v-7M12 20V4M19 20V9",
  search: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L20 20",
  settings: "M4 7h8m5 0h3M4 17h3m5 0h8M14.5 4.5a2.5 2.5 0 1 0 .01 0M9.5 14.5a2.5 2.5 0 1 0 .01 0",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  download: "M12 3v12M8 11l4 4 4-4M5 20h14",
  print: "M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z",
  more: "M5 11.5a.6.6 0 1 0 .01 0M12 11.5a.6.6 0 1 0 .01 0M19 11.5a.6.6 0 1 0 .01 0",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  offline:
    "M2 9a15 15 0 0 1 20 0M5.5 12.5a10 10 0 0 1 13 0M9 16a5 5 0 0 1 6 0M12 19.5h.01M4 3l16 18",
  info: `${RING}M12 11v5.5M12 7.5h.01`,
};

const PATHS = { ...FILLED, ...OUTLINED };

/** @typedef {keyof typeof PATHS} Icon */

/** @param {Icon} name */
export function icon(name) {
  const look = `icon icon-${name} ${name in FILLED ? "filled" : ""}`;
  return h(
    "svg",
    { class: look, viewBox: "0 0 24 24", "aria-hidden": "true" },
    h("path", { d: PATHS[name] }),
  );
}
