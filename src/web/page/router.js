// Addresses and history. The query names the screen; the fragment is Telegram's, and is kept.

import { mount, shield, topLayer } from "./dom.js";
import { Screen } from "./screen.js";
import { confirmClosing, showBackButton } from "./telegram.js";

export let screen = new Screen();
/** @type {(screen: Screen) => void} */
let route = () => {};
/** The open screen's address, and how many screens lie behind it. */
let here = { query: "", depth: 0 };

/** Opens the screen of the address afresh. @param {unknown} [handed] */
export function reopen(handed) {
  screen.end();
  screen = new Screen(handed);
  showBackButton(location.search !== "");
  route(screen);
}

/** @param {string} query Such as `?at=top`, or empty for the home screen. @param {unknown} [handed] */
export function go(query, handed) {
  history.pushState({ depth: here.depth + 1 }, "");
  redirect(query, handed);
}

/**
 * Goes on to a screen from one that Back should not return to.
 * @param {string} query @param {unknown} [handed]
 */
export function redirect(query, handed) {
  setAddress(query);
  reopen(handed);
}

/** Changes the address of the screen that is open. @param {string} query */
export function setAddress(query) {
  here = { query, depth: history.state?.depth ?? 0 };
  history.replaceState({ depth: here.depth }, "", location.pathname + query + location.hash);
}

export function back() {
  const [layer, warn] = [topLayer(), screen.beforeLeaving];
  const leave = () => {
    screen.end();
    if (here.depth > 0) history.back();
    else redirect("");
  };
  if (layer instanceof HTMLDialogElement) layer.close();
  else if (warn) warn(leave);
  else leave();
}

const warnsFirst = () => screen.beforeLeaving !== null && !screen.signal.aborted;

/** @param {typeof route} openScreenOfAddress */
export function startRouter(openScreenOfAddress) {
  route = openScreenOfAddress;
  addEventListener("popstate", () => {
    if (!warnsFirst()) return redirect(location.search);
    // The browser has gone back already, so the screen's address is put on top again.
    history.pushState({ depth: (history.state?.depth ?? 0) + 1 }, "");
    setAddress(here.query);
    back();
  });
  addEventListener("beforeunload", (event) => {
    if (!warnsFirst()) return;
    event.preventDefault();
    event.returnValue = true;
  });
  let confirms = false;
  mount(() => confirms !== warnsFirst() && confirmClosing((confirms = !confirms)));
  document.addEventListener("click", followClick, { capture: true });
  redirect(location.search);
}

/** @param {MouseEvent} event */
function followClick(event) {
  const control =
    event.target instanceof Element && event.target.closest(".button, .icon-button, a");
  if (!control || event.ctrlKey || event.metaKey || event.shiftKey) return;
  shield(control);
  if (!(control instanceof HTMLAnchorElement) || !control.matches("[href^='./']")) return;
  event.preventDefault();
  go(control.search);
}
