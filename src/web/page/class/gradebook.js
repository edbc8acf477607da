// The gradebook: every pupil, by a stretch of the work at a time.

/** @import { Gradebook } from "../protocol.js" */
/** @import { View } from "../router.js" */
import { fill, h } from "../dom.js";
import { iconButton } from "../parts/frame.js";
import { panel } from "../parts/page.js";
import { csvButton, takeFiles } from "../parts/share.js";
import { setAddress } from "../router.js";
import { t } from "../texts.js";
import { bookTable, legend } from "./book-table.js";
import { ClassPage, idIn } from "./page.js";

/** A browser takes seconds to lay out a whole year of a large class. */
const COLUMNS = 12;

/** @param {View} view */
export function open(view) {
  const page = new ClassPage(view, { type: "gradebook" }, "wide");
  const search = h("input", {
    type: "search",
    id: "search",
    placeholder: t("class-find"),
    "aria-label": t("class-find"),
  });
  takeFiles(view);
  page.draws("gradebook", (book) => [...page.tabs(book.class), draw(page, book, search)]);
}

/** @param {ClassPage} page @param {Gradebook} book @param {HTMLInputElement} search */
function draw(page, { work, pupils }, search) {
  if (work.length === 0 || pupils.length === 0)
    return panel(null, h("p", { class: "muted" }, t("class-book-empty")));
  const newest = Math.max(0, work.length - COLUMNS);
  const { view } = page;
  let from = view.query.has("from") ? Math.min(idIn(view, "from"), newest) : newest;
  const label = t("class-tab-gradebook");
  const book = h("div", { class: "book", tabindex: 0, role: "region", "aria-label": label });
  const stretch = h("span", { role: "status" });
  const earlier = iconButton("back", t("class-earlier"), () => turn(-COLUMNS));
  const later = iconButton("forward", t("class-later"), () => turn(COLUMNS));

  /** @param {number} by */
  function turn(by) {
    from = Math.min(Math.max(from + by, 0), newest);
    view.query.set("from", String(from));
    setAddress(`${page.address("gradebook")}&from=${from}`);
    show();
  }

  function show() {
    const to = Math.min(from + COLUMNS, work.length);
    const wanted = search.value.trim().toLowerCase();
    const found = pupils.filter(([{ name }]) => name.toLowerCase().includes(wanted));
    fill(book, bookTable(page, work, [from, to], found));
    fill(stretch, t("class-stretch", { from: from + 1, to, all: work.length }));
    earlier.setAttribute("aria-disabled", String(from === 0));
    later.setAttribute("aria-disabled", String(from === newest));
  }

  search.oninput = show;
  show();
  return h(
    "section",
    { class: "gradebook panel stack" },
    h(
      "div",
      { class: "book-tools" },
      search,
      csvButton(() => page.ask({ type: "csv" })),
    ),
    newest > 0 && h("div", { class: "spread" }, earlier, stretch, later),
    book,
    legend(),
    h("small", {}, t("class-book-about")),
  );
}
