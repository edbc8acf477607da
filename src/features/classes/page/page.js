// A screen about one class: what it watches and asks, and the addresses of the others.

/** @import { ClassHeading, ClassVerb, Request } from "protocol" */
/** @import { Reply } from "../../../web/page/connection.js" */
/** @import { Child } from "../../../web/page/dom.js" */
/** @import { Scene, Screen, Watched } from "../../../web/page/screen.js" */
import { ask } from "../../../web/page/connection.js";
import { button, h, nameText, small } from "../../../web/page/dom.js";
import { tabs } from "../../../web/page/parts/choices.js";
import { shown, topBar } from "../../../web/page/parts/frame.js";
import { icon } from "../../../web/page/parts/icons.js";
import { leadsTo } from "../../../web/page/parts/page.js";
import { redirect } from "../../../web/page/router.js";
import { t } from "../../../web/page/texts.js";

const TABS = ["", "pupils", "gradebook", "settings"];

/** @typedef {{ names?: string[], body: Child }} Drawn The title and what stands under it, unless that is the class's name. */

export class ClassPage {
  /** @param {Screen} screen */
  constructor(screen) {
    this.screen = screen;
    this.id = screen.text("classes");
  }

  /**
   * @template {{ class: ClassHeading }} Shown
   * @param {ClassVerb} read @param {(view: Shown) => Drawn} draw @param {string} [look] `wide` or `printed`.
   * @returns {() => Scene}
   */
  showing(read, draw, look = "") {
    /** @type {Watched<Shown>} */
    const watched = this.screen.watch(this.request(read));
    // It keeps a class that its teacher only reads from expiring.
    if (read.type === "open") this.screen.askOnce(this.request({ type: "visit" }));
    return () => {
      const drawn = watched.view && draw(watched.view);
      const [title, below] = drawn?.names ?? [watched.view?.class.name ?? t("home-classes")];
      const all = button(t("class-all"), () => redirect("?classes"), "primary");
      const content = [
        topBar([nameText(title), below && [" ", small(nameText(below))]]),
        h(
          "div",
          { class: "page stack" },
          shown(watched, () => drawn?.body, all),
        ),
      ];
      return { title, look: `school ${look}`, content };
    };
  }

  /** @param {ClassVerb} request @returns {Request} */
  request(request) {
    return { type: "class", id: this.id, request };
  }

  /** @template [Shown=unknown] @param {ClassVerb} request @returns {Promise<Reply<Shown>>} */
  ask(request) {
    return ask(this.request(request));
  }

  /**
   * The address of one of its screens.
   * @param {string} [at] @param {{ of?: number, pupil?: number }} [about]
   */
  address(at = "", about = {}) {
    const query = Object.entries(about).map(([name, id]) => `&${name}=${id}`);
    return `?classes=${this.id}${at && `&at=${at}`}${query.join("")}`;
  }

  /** A teacher's four screens. @param {ClassHeading} about */
  tabs({ archived }) {
    const open = this.screen.text("at");
    return [
      tabs(
        this.screen,
        "tabs",
        TABS.map((at) => [t(`class-tab-${at || "work"}`), this.address(at), at === open]),
      ),
      archived && note(t("class-archived-note")),
    ];
  }
}

/** @param {Child} text */
export const note = (text) => h("p", { class: "note" }, icon("info"), h("span", {}, text));

/**
 * A row of a list that leads on.
 * @param {string} address @param {Child} name @param {Child} detail @param {Child} [end]
 */
export const linkRow = (address, name, detail, end) =>
  leadsTo(address, h("span", { class: "who" }, h("b", {}, name), " ", small(detail)), " ", end);

/** @param {Child[]} items */
export const rows = (items) =>
  h(
    "ul",
    { class: "rows" },
    items.map((item) => h("li", {}, item)),
  );
