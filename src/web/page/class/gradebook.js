// The gradebook: every pupil, by a stretch of the work at a time.

/** @import { Gradebook, Mark, Pupil, Work } from "../protocol.js" */
/** @import { View } from "../router.js" */
import { fill, h, nameText } from "../dom.js";
import { iconButton } from "../parts/frame.js";
import { panel } from "../parts/page.js";
import { csvButton, takeFiles } from "../parts/share.js";
import { setAddress } from "../router.js";
import { t } from "../texts.js";
import { dayText, standing } from "./marks.js";
import { ClassPage, idIn } from "./page.js";

/** A browser takes seconds to lay out a whole year of a large class. */
const COLUMNS = 12;

/** @type {Record<string, Mark["status"]>} */
const STATUSES = { m: "missing", s: "started", l: "late", d: "done", e: "erased", a: "absent" };
/** What stands after the hands solved, or in their place. */
const SIGNS = {
  done: "",
  late: "*",
  started: "…",
  missing: "!",
  open: "·",
  erased: "×",
  absent: "–",
};

/** @param {View} view */
export function open(view) {
  const page = new ClassPage(view, { type: "gradebook" });
  const search = h("input", {
    type: "search",
    id: "search",
    placeholder: t("class-find"),
    "aria-label": t("class-find"),
  });
  takeFiles(view);
  page.draws("gradebook", (book) => [...page.tabs(book.class), draw(page, book, search)]);
}

/** @param {string} marks A pupil's. @param {number} column */
function markAt(marks, column) {
  const status = STATUSES[marks[2 * column]];
  const hasScore = status === "done" || status === "late" || status === "started";
  return { status, solved: hasScore ? marks.charCodeAt(2 * column + 1) - 48 : null };
}

/** @param {ClassPage} page @param {Gradebook} book @param {HTMLInputElement} search */
function draw(page, { work, pupils }, search) {
  if (work.length === 0 || pupils.length === 0)
    return panel(null, h("p", { class: "muted" }, t("class-book-empty")));
  const newest = Math.max(0, work.length - COLUMNS);
  const { view } = page;
  let from = view.query.has("from") ? Math.min(idIn(view, "from"), newest) : newest;
  const table = h("table");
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
    const columns = work.slice(from, from + COLUMNS);
    const wanted = search.value.trim().toLowerCase();
    const found = pupils.filter(([{ name }]) => name.toLowerCase().includes(wanted));
    const row = (/** @type {[Pupil, string]} */ [pupil, marks]) =>
      h(
        "tr",
        {},
        h(
          "th",
          { scope: "row" },
          h(
            "a",
            { href: `./${page.address("progress", { pupil: pupil.id })}` },
            nameText(pupil.name),
          ),
        ),
        h("td", { class: "total" }, total(work, marks)),
        columns.map((one, at) => cell(page, one, pupil, markAt(marks, from + at))),
      );
    const heads = ["class-pupil", "class-total"].map((key) => h("th", { scope: "col" }, t(key)));
    fill(
      table,
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          heads,
          columns.map((one) => heading(page, one)),
        ),
      ),
      h("tbody", {}, found.map(row)),
    );
    fill(
      stretch,
      t("class-stretch", { from: from + 1, to: from + columns.length, all: work.length }),
    );
    earlier.setAttribute("aria-disabled", String(from === 0));
    later.setAttribute("aria-disabled", String(from === newest));
  }

  search.oninput = show;
  show();
  const legend = Object.entries(SIGNS).map(
    ([name, sign]) =>
      sign && h("li", {}, h("b", { class: name }, sign), " ", t(`class-status-${name}`)),
  );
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
    h(
      "div",
      { class: "book", tabindex: 0, role: "region", "aria-label": t("class-tab-gradebook") },
      table,
    ),
    h("ul", { class: "legend" }, legend),
    h("small", {}, t("class-book-about")),
  );
}

/** As in the file: of all work but the live games that they missed. @param {Work[]} work @param {string} marks */
function total(work, marks) {
  let [solved, hands] = [0, 0];
  work.forEach((one, column) => {
    const mark = markAt(marks, column);
    solved += mark.solved ?? 0;
    if (mark.status !== "absent") hands += one.hands;
  });
  return `${solved}/${hands}`;
}

/** @param {ClassPage} page @param {Work} work */
const heading = (page, work) =>
  h(
    "th",
    { scope: "col" },
    h(
      "a",
      { href: `./${page.address("work", { of: work.id })}`, title: work.title },
      nameText(work.title),
    ),
    h("small", {}, dayText(work.due ?? work.made)),
    h("small", {}, t("hands", { hands: work.hands })),
  );

/**
 * Tab passes over it: a keyboard reaches the same answers by the pupil's name.
 * @param {ClassPage} page
 * @param {Work} work
 * @param {Pupil} pupil
 * @param {ReturnType<typeof markAt>} mark
 */
function cell(page, work, pupil, { status, solved }) {
  const name = standing(work, status);
  const link = h(
    "a",
    {
      href: `./${page.address("answers", { of: work.id, pupil: pupil.id })}`,
      tabindex: -1,
      "aria-label": `${solved ?? ""} ${t(`class-status-${name}`)}`.trim(),
    },
    `${solved ?? ""}${SIGNS[name]}`,
  );
  const element = h("td", { class: name }, link);
  if (solved !== null) element.style.setProperty("--share", String(solved / work.hands));
  return element;
}
