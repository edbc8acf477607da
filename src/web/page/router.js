// Addresses and history. The query names the screen; the fragment is Telegram's, and is kept.

/** @import { Incoming, Message } from "./connection.js" */
/** @import { Child } from "./dom.js" */
import { on, status } from "./connection.js";
import { fill } from "./dom.js";
import { showBackButton } from "./telegram.js";
import { t } from "./texts.js";

/** @typedef {(view: View) => void} Screen */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** @param {string} look Classes of the body. The root's `data-look` has them too. */
export function setLook(look) {
  document.body.className = document.documentElement.dataset.look = look;
}

/** One visit to a screen. Its listeners end with it. */
export class View {
  #ended = new AbortController();
  signal = this.#ended.signal;
  query = new URLSearchParams(location.search);
  /** Takes the server's notices in place of the toast. @type {((text: string, key: string) => void) | null} */
  onNotice = null;

  /** @param {boolean} chosen The player asked for it just now, and not by a reload or Back. */
  constructor(chosen) {
    this.chosen = chosen;
  }

  /**
   * @template {Incoming["type"]} Type
   * @param {Type} type
   * @param {(message: Message<Type>) => void} listener
   */
  on(type, listener) {
    on(type, listener, this.signal);
  }

  /** Runs as soon as there is a connection, and whenever the screen may be stale. @param {() => void} ask */
  whenReady(ask) {
    this.on("ready", ask);
    if (status === "online") ask();
  }

  /**
   * @param {{ title: string, look?: string }} page `look`: any of `felt`, `fixed` and `projector`.
   * @param {Child[]} children
   */
  show({ title, look = "" }, ...children) {
    if (this.signal.aborted) return;
    document.title = title === t("title") ? title : `${title} · ${t("title")}`;
    setLook(look);
    document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
    fill(main, ...children);
    scrollTo(0, 0);
    const first = main.querySelector("[autofocus]") ?? main.querySelector("h1");
    if (first instanceof HTMLElement) first.focus({ preventScroll: true });
  }

  end() {
    this.#ended.abort();
  }
}

export let view = new View(false);
/** @type {Screen} */
let route = () => {};

/** Opens the screen of the address afresh. */
export function reopen(chosen = false) {
  view.end();

  view = new View(chosen);
  showBackButton(location.search !== "");
  route(view);
}

/** @param {string} query Such as `?at=top`, or empty for the home screen. */
export function go(query) {
  history.pushState({ depth: history.state.depth + 1 }, "", address(query));
  reopen(true);
}

/** Goes on to a screen from one that Back should not return to. @param {string} query */
export function redirect(query) {
  setAddress(query);
  reopen(true);
}

/** Changes the address of the screen that is open. @param {string} query */
export function setAddress(query) {
  history.replaceState(history.state ?? { depth: 0 }, "", address(query));
}

/** @param {string} query */
const address = (query) => location.pathname + query + location.hash;

export function back() {
  const dialog = [...document.querySelectorAll("dialog")].at(-1);
  if (dialog) dialog.close();
  else if (history.state.depth > 0) history.back();
  else redirect("");
}

/** @param {Screen} screenOfAddress */
export function startRouter(screenOfAddress) {
  route = screenOfAddress;
  setAddress(location.search);
  addEventListener("popstate", () => {
    setAddress(location.search);
    reopen();
  });
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[href^='./']");
    if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey)
      return;
    event.preventDefault();
    go(link.search);
  });
  reopen();
}
