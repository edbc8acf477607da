// A screen is a function that sets up its state and returns the function that draws it. That is
// called again after each event of its own, and after each frame from the server.

/** @import { Request } from "protocol" */
/** @import { Incoming, Line, Message, Reply } from "./connection.js" */
/** @import { Child } from "./dom.js" */
import { ask, on, status, watch } from "./connection.js";
import { mount, redraw, render } from "./dom.js";
import { t } from "./texts.js";

/**
 * @typedef {object} Scene
 * @property {string} title
 * @property {Child} content
 * @property {string} [look] Classes of the body, such as `felt`, `fixed` and `projector`.
 * @property {string} [key] When it changes, the page starts at its top.
 */
/** @typedef {(screen: Screen) => (() => Scene) | void} Open Nothing, if it has gone on to another. */
/**
 * Neither, until the server has answered.
 * @template Shown
 * @typedef {{ view?: Shown, refusal?: Line }} Watched
 */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const LONGEST_PARAMETER = 100;

/** One visit to a screen. All that it watches and hears ends with it. */
export class Screen {
  #ended = new AbortController();
  #shown = new AbortController();
  #timer = 0;
  signal = this.#ended.signal;
  query = new URLSearchParams(location.search);
  /**
   * While it is set, it is given each way out, to take or not.
   * @type {((leave: () => void) => void) | null}
   */
  beforeLeaving = null;
  /** It shows all that news about it would say, so none is announced. */
  tellsItsNews = false;

  /** @param {unknown} [handed] What the last screen passed on, which no address or reload can. */
  constructor(handed) {
    this.handed = handed;
  }

  /** A part of the address. @param {string} name */
  text(name) {
    return (this.query.get(name) ?? "").slice(0, LONGEST_PARAMETER);
  }

  /** @param {string} name */
  number(name) {
    return parseInt(this.text(name)) >>> 0;
  }

  /**
   * Gives an object that always holds the read's present view.
   * @template Shown
   * @param {Request} request
   * @param {(view: Shown, before: Shown | undefined) => unknown} [changed] For what is no drawing.
   * @returns {Watched<Shown>}
   */
  watch(request, changed) {
    /** @type {Watched<Shown>} */
    const watched = {};
    /** @param {Reply<Shown>} reply */
    const take = ({ view, refusal }) => {
      const before = watched.view;
      Object.assign(watched, { view, refusal });
      if (view) changed?.(view, before);
    };
    watch(request, take, this.signal);
    return watched;
  }

  /**
   * The same for a request that cannot be watched.
   * @template Shown
   * @param {Request} request @param {(view: Shown) => unknown} [came]
   * @returns {Watched<Shown>}
   */
  askOnce(request, came) {
    /** @type {Watched<Shown>} */
    const answer = {};
    /** @type {Promise<Reply<Shown>>} */
    const reply = ask(request);
    reply
      .then(
        ({ view }) => {
          answer.view = view;
          came?.(view);
        },
        (refusal) => (answer.refusal = refusal),
      )
      .finally(redraw);
    return answer;
  }

  /**
   * @template {Incoming["type"]} Type
   * @param {Type} type @param {(message: Message<Type>) => unknown} listener
   */
  on(type, listener) {
    on(type, listener, this.signal);
  }

  /**
   * Runs as soon as there is a connection, and after each cut or sleep.
   * @param {() => unknown} action
   */
  whenReady(action) {
    this.on("ready", action);
    if (status === "online") action();
  }

  /** For a drawing that changes with time alone. @param {number} ms */
  redrawIn(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(redraw, ms);
  }

  /** @param {() => Scene} draw */
  show(draw) {
    if (this.signal.aborted) return;
    this.#shown.abort();
    this.#shown = new AbortController();
    render(main);
    /** @type {string | null} */
    let shownKey = null;
    mount(() => {
      const { title, content, look = "", key = "" } = draw();
      const whole = title === t("title") ? title : `${title} · ${t("title")}`;
      if (document.title !== whole) document.title = whole;
      if (document.body.className !== look) {
        document.body.className = document.documentElement.dataset.look = look;
        redraw();
      }
      render(main, content);
      if (key === shownKey) return;
      shownKey = key;
      scrollTo(0, 0);
      if (document.activeElement === document.body)
        main.querySelector("h1")?.focus({ preventScroll: true });
    }, this.#shown.signal);
    redraw();
  }

  end() {
    this.#shown.abort();
    this.#ended.abort();
  }
}
