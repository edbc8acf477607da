// A screen about one class: asking for it, drawing each answer, and keeping it fresh.

/** @import { ClassHeading, ClassRequest, FromPage } from "../protocol.js" */
/** @import { Incoming, Message } from "../connection.js" */
/** @import { Child } from "../dom.js" */
/** @import { View } from "../router.js" */
import { send } from "../connection.js";
import { button, fill, h, nameText } from "../dom.js";
import { loading, request, state, topBar } from "../parts/frame.js";
import { icon } from "../parts/icons.js";
import { redirect } from "../router.js";
import { t } from "../texts.js";

const FOLLOW_EVERY_MS = 10_000;
const TABS = ["", "pupils", "gradebook", "settings"];

/** @typedef {Extract<Incoming, { class: ClassHeading }>["type"]} AboutClass */

export class ClassPage {
  #question;
  #title = h("span", {}, t("home-classes"));
  #body = h("div", { class: "page stack" }, loading());
  #drawn = "";

  /** @param {View} view @param {ClassRequest} question @param {string} [look] `wide` or `printed`. */
  constructor(view, question, look = "") {
    this.view = view;
    this.id = (view.query.get("classes") ?? "").slice(0, 100);
    this.#question = question;
    view.show(
      { title: t("home-classes"), look: `school ${look}` },
      topBar(this.#title),
      this.#body,
    );
    view.onNotice = (text) => {
      const all = button(t("class-all"), () => redirect("?classes"), "primary");
      fill(this.#body, state("info", text, all));
    };
    view.whenReady(() => this.refresh());
  }

  /**
   * Draws each answer of this type that is about this class, and that `fits`. Other tabs of the
   * player's ask for other things.
   * @template {AboutClass} Type
   * @param {Type} type
   * @param {(answer: Message<Type>) => Child} draw
   * @param {(answer: Message<Type>) => boolean} [fits]
   */
  draws(type, draw, fits = () => true) {
    this.view.on(type, (answer) => {
      const { class: about } = /** @type {Message<AboutClass>} */ (answer);
      if (about.id !== this.id || !fits(answer) || this.#drawn === JSON.stringify(answer)) return;
      if (!this.#drawn) this.view.onNotice = null;
      this.#drawn = JSON.stringify(answer);
      const focused = document.activeElement?.id;
      this.setTitle(about.name);
      fill(this.#body, draw(answer));
      if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    });
  }

  /** @param {string} title @param {string} [below] */
  setTitle(title, below) {
    document.title = `${title} · ${t("title")}`;
    fill(this.#title, nameText(title), below && [" ", h("small", {}, nameText(below))]);
  }

  refresh() {
    send(this.message(this.#question));
  }

  /** Asks again now and then, for a teacher who watches the class come in. */
  follow() {
    const isIdle = () =>
      !document.hidden && !document.querySelector("dialog, form:focus-within, [aria-busy]");
    const timer = setInterval(() => this.#drawn && isIdle() && this.refresh(), FOLLOW_EVERY_MS);
    this.view.signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** @param {ClassRequest} request @returns {FromPage} */
  message(request) {
    return { type: "class", id: this.id, request };
  }

  /** @param {ClassRequest} change */
  ask(change) {
    return request(this.message(change));
  }

  /** The address of one of its screens. @param {string} [at] @param {{ of?: number, pupil?: number }} [about] */
  address(at = "", about = {}) {
    const query = Object.entries(about).map(([name, id]) => `&${name}=${id}`);
    return `?classes=${this.id}${at && `&at=${at}`}${query.join("")}`;
  }

  /** A teacher's four screens. Back leaves them all at once. @param {ClassHeading} about */
  tabs({ archived }) {
    const { query, chosen } = this.view;
    const tab = (/** @type {string} */ at) =>
      h(
        "button",
        {
          type: "button",
          id: `tab-${at}`,
          "aria-pressed": String(at === (query.get("at") ?? "")),
          onclick: () => redirect(`${this.address(at)}&tab`),
        },
        t(`class-tab-${at || "work"}`),
      );
    const tabs = h("nav", { class: "choices tabs" }, TABS.map(tab));
    // Whoever came by a tab goes on from it.
    if (chosen && query.has("tab") && !this.#body.querySelector("nav"))
      queueMicrotask(() => document.getElementById(`tab-${query.get("at") ?? ""}`)?.focus());
    return [tabs, archived && note(t("class-archived-note"))];
  }
}

/** A number in the address. @param {View} view @param {string} name */
export const idIn = (view, name) => parseInt(view.query.get(name) ?? "") >>> 0;

/** @param {Child} text */
export const note = (text) => h("p", { class: "note" }, icon("info"), h("span", {}, text));

/** A row of a list that leads on. @param {string} address @param {Child} name @param {Child} detail @param {Child} [end] */
export const linkRow = (address, name, detail, end) =>
  h(
    "a",
    { class: "spread", href: `./${address}` },
    h("span", { class: "who" }, h("b", {}, name), " ", h("small", {}, detail)),
    " ",
    end,
    icon("forward"),
  );

/** @param {Child[]} items */
export const rows = (items) =>
  h(
    "ul",
    { class: "rows" },
    items.map((item) => h("li", {}, item)),
  );
