// The gradebook's table, and what its signs mean.

/** @import { ListedWork, Mark, Pupil, Total } from "protocol" */
/** @import { ClassPage } from "./page.js" */
import { h, nameText, small } from "../../../web/page/dom.js";
import { icon } from "../../../web/page/parts/icons.js";
import { t } from "../../../web/page/texts.js";
import { dayText, percent, schoolId, statusText } from "./marks.js";

/** @type {Record<string, Mark["status"]>} */
const STATUSES = {
  m: "missing",
  o: "open",
  s: "started",
  l: "late",
  d: "done",
  t: "team",
  e: "erased",
  a: "absent",
  n: "not_set",
};
/** What stands after the hands solved, or in their place. */
const SIGNS = {
  done: "",
  team: "°",
  late: "*",
  started: "…",
  missing: "!",
  open: "·",
  erased: "×",
  absent: "–",
  not_set: "",
};

/**
 * @param {ClassPage} page
 * @param {ListedWork[]} work All of it.
 * @param {[number, number]} stretch The first column to show, and the one after the last.
 * @param {[Pupil, string, Total, string][]} pupils
 */
export function bookTable(page, work, [from, to], pupils) {
  const columns = work.slice(from, to);
  /** @param {[Pupil, string, Total, string]} entry */
  function row([pupil, marks, { solved, hinted, out_of: hands }, hints]) {
    const href = `./${page.address("progress", { pupil: pupil.id })}`;
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, h("a", { href }, nameText(pupil.name), schoolId(pupil))),
      h(
        "td",
        { class: "total", title: `${solved - hinted}/${hands}` },
        percent(solved - hinted, hands),
        hinted > 0 && small(icon("hint"), percent(hinted, hands)),
      ),
      columns.map((one, at) => cell(page, one, pupil, markAt(marks, hints, from + at))),
    );
  }
  const heads = ["class-pupil", "class-total"].map((key) => h("th", { scope: "col" }, t(key)));
  heads.push(...columns.map((one) => heading(page, one)));
  return h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, pupils.map(row)));
}

export function legend() {
  const items = Object.entries(SIGNS).map(
    ([name, sign]) => sign && h("li", {}, h("b", { class: name }, sign), " ", statusText(name)),
  );
  const hint = h("li", {}, icon("hint"), " ", t("class-with-hints"));
  return h("ul", { class: "legend" }, hint, items);
}

/** @param {string} marks A pupil's. @param {string} hints @param {number} column */
function markAt(marks, hints, column) {
  const status = STATUSES[marks[2 * column]];
  const hasScore = ["done", "team", "late", "started"].includes(status);
  const [solved, hinted] = [marks.charCodeAt(2 * column + 1) - 48, hints.charCodeAt(column) - 48];
  return { status, unaided: hasScore ? solved - hinted : null, hinted };
}

/** @param {ClassPage} page @param {ListedWork} work */
const heading = (page, work) =>
  h(
    "th",
    { scope: "col" },
    h(
      "a",
      { href: `./${page.address("work", { of: work.id })}`, title: work.title },
      nameText(work.title),
    ),
    small(dayText(work.due ?? work.made)),
    work.raced && small(t("class-raced")),
    small(work.every_way ? `${t("every-way")}: ${work.out_of}` : t("hands", { hands: work.hands })),
  );

/**
 * Tab passes over it: a keyboard reaches the same answers by the pupil's name.
 * @param {ClassPage} page
 * @param {ListedWork} work
 * @param {Pupil} pupil
 * @param {ReturnType<typeof markAt>} mark
 */
function cell(page, work, pupil, { status: name, unaided, hinted }) {
  const help = hinted > 0 ? `, ${t("class-hinted", { count: hinted })}` : "";
  const link = h(
    "a",
    {
      href: `./${page.address("answers", { of: work.id, pupil: pupil.id })}`,
      tabindex: -1,
      "aria-label": `${unaided ?? ""} ${statusText(name)}${help}`.trim(),
    },
    `${unaided ?? ""}${SIGNS[name]}`,
    hinted > 0 && small(icon("hint"), hinted),
  );
  return h("td", { class: name, style: { "--share": (unaided ?? 0) / work.out_of } }, link);
}
