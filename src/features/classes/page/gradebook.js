// The gradebook: every pupil, by a stretch of the work at a time.

/** @import { Gradebook } from "protocol" */
/** @import { Screen } from "../../../web/page/screen.js" */
import { actions, h, muted, small } from "../../../web/page/dom.js";
import { iconButton } from "../../../web/page/parts/frame.js";
import { panel, spread } from "../../../web/page/parts/page.js";
import { fileButtons } from "../../../web/page/parts/share.js";
import { setAddress } from "../../../web/page/router.js";
import { t } from "../../../web/page/texts.js";
import { bookTable, legend } from "./book-table.js";
import { ClassPage } from "./page.js";

/** A browser takes seconds to lay out a whole year of a large class. */
const COLUMNS = 12;
/** A screenful is drawn at once, and as many more after each frame. */
const ROWS_AT_ONCE = 25;
const FRAME_MS = 30;

/** @param {Screen} screen */
export function openGradebook(screen) {
  const page = new ClassPage(screen);
  let first = screen.query.has("from") ? screen.number("from") : Infinity;
  let wanted = "";
  let mostRows = ROWS_AT_ONCE;

  /** @param {Gradebook} book */
  function draw({ work, pupils }) {
    if (work.length === 0 || pupils.length === 0) return panel(null, muted(t("class-book-empty")));
    const newest = Math.max(0, work.length - COLUMNS);
    const from = Math.min(first, newest);
    const to = Math.min(from + COLUMNS, work.length);
    const found = pupils.filter(([{ name }]) => name.toLowerCase().includes(wanted));
    const table = bookTable(page, work, [from, to], found.slice(0, mostRows));
    if (mostRows < found.length) {
      mostRows += ROWS_AT_ONCE;
      screen.redrawIn(FRAME_MS);
    }

    /** @param {"back" | "forward"} name @param {string} label @param {number} next */
    function turn(name, label, next) {
      const onclick = () => setAddress(`${page.address("gradebook")}&from=${(first = next)}`);
      return iconButton(name, label, onclick, { "aria-disabled": String(next === from) });
    }
    const search = h("input", {
      type: "search",
      placeholder: t("class-find"),
      "aria-label": t("class-find"),
      oninput: ({ value }) => (wanted = value.trim().toLowerCase()),
    });
    return h(
      "section",
      { class: "gradebook panel stack" },
      search,
      actions(fileButtons((kind) => page.request({ type: "csv", kind }))),
      newest > 0 &&
        spread(
          turn("back", t("class-earlier"), Math.max(from - COLUMNS, 0)),
          h(
            "span",
            { role: "status" },
            t("class-stretch", { from: from + 1, to, all: work.length }),
          ),
          turn("forward", t("class-later"), Math.min(from + COLUMNS, newest)),
        ),
      h(
        "div",
        { class: "book", tabindex: 0, role: "region", "aria-label": t("class-tab-gradebook") },
        table,
      ),
      legend(),
      small(t("class-book-about")),
    );
  }

  const withTabs = (/** @type {Gradebook} */ book) => ({
    body: [page.tabs(book.class), draw(book)],
  });
  return page.showing({ type: "gradebook" }, withTabs, "wide");
}
