// Adding pupils from a pasted list. It is shown as a table, and nothing is saved unseen.

/** @import { Columns, Paste, PastedRow, Pupils } from "protocol" */
/** @import { Reply } from "../../../web/page/connection.js" */
/** @import { ClassPage } from "./page.js" */

import { actions, button, h, nameText, small } from "../../../web/page/dom.js";
import { field, form, submitButton } from "../../../web/page/parts/forms.js";
import { toast } from "../../../web/page/parts/frame.js";
import { panel } from "../../../web/page/parts/page.js";
import { t } from "../../../web/page/texts.js";
import { note } from "./page.js";

const ROLES = ["unused", "name", "id"];

/** Gives what draws it. @param {ClassPage} page */
export function pastePanel(page) {
  let text = "";
  /** @type {Paste | null} */
  let table = null;
  /** The rows that the teacher has ticked or unticked. @type {Map<number, boolean>} */
  const decided = new Map();

  /** @param {PastedRow} row */
  const isUsable = ({ aside }) => aside !== "no_name" && aside !== "long_name" && aside !== "known";
  /** @param {PastedRow} row @param {number} at */
  const isTicked = (row, at) => isUsable(row) && (decided.get(at) ?? row.aside === null);

  /** @param {Columns | null} columns */
  async function read(columns) {
    const reply = /** @type {Reply<Paste>} */ (
      await page.ask({ type: "read_paste", text, columns })
    );
    table = reply.view;
    if (!columns) decided.clear();
  }

  /** @param {PastedRow[]} rows */
  async function add(rows) {
    // The class has the known ones, and a second pupil of such a name is counted after them.
    const sent = rows.filter((row, at) => isTicked(row, at) || row.aside === "known");
    const names = sent.map(({ pupil }) => `${pupil.name}\t${pupil.id ?? ""}`).join("\n");
    const { view } = /** @type {Reply<Pupils | undefined>} */ (
      await page.ask({ type: "add_pupils", names })
    );
    [text, table] = ["", null];
    scrollTo(0, 0);
    if (view?.pasted) toast(t("class-added", { added: view.pasted[0], known: view.pasted[1] }));
  }

  /** @param {Columns} columns @param {number} column */
  function heading({ names, id }, column) {
    /** @param {string} role */
    function choose(role) {
      const others = names.filter((one) => one !== column);
      return read({
        names: role === "name" ? [...others, column].sort((a, b) => a - b) : others,
        id: role === "id" ? column : id === column ? null : id,
      });
    }
    const select = h(
      "select",
      {
        "aria-label": t("class-column", { number: column + 1 }),
        value: names.includes(column) ? "name" : id === column ? "id" : "unused",
        onchange: ({ value }) => choose(value),
      },
      ROLES.map((role) => h("option", { value: role }, t(`class-column-${role}`))),
    );
    return h("th", { scope: "col" }, select);
  }

  /** @param {Paste} paste */
  function check({ columns, rows }) {
    const places = Array.from(
      { length: Math.max(...rows.map(({ cells }) => cells.length)) },
      (_, at) => at,
    );
    const isUsed = (/** @type {number} */ at) => columns.names.includes(at) || columns.id === at;
    const line = (/** @type {PastedRow} */ row, /** @type {number} */ at) => {
      const checked = isTicked(row, at);
      const onchange = () => decided.set(at, !checked);
      const box = h("input", { type: "checkbox", checked, disabled: !isUsable(row), onchange });
      const why = row.aside && small(t("class-aside", { why: row.aside }));
      return h(
        "tr",
        { class: checked ? "ticked" : "" },
        h(
          "th",
          { scope: "row" },
          h("label", {}, box, h("span", {}, nameText(row.pupil.name), " ", why)),
        ),
        places.map((at) => h("td", { class: isUsed(at) && "used" }, h("bdi", {}, row.cells[at]))),
      );
    };
    const count = rows.filter(isTicked).length;
    const aside = rows.filter((row, at) => !isTicked(row, at) && row.aside !== "heading").length;
    const head = h(
      "tr",
      {},
      h("th", { scope: "col" }, t("class-pupil")),
      places.map((at) => heading(columns, at)),
    );
    return form(
      "stack",
      () => add(rows),
      small(t("class-check-about")),
      aside > 0 && note(t("class-left-aside", { count: aside })),
      h(
        "div",
        { class: "pasted", tabindex: 0, role: "region", "aria-label": t("class-check") },
        h("table", {}, h("thead", {}, head), h("tbody", {}, rows.map(line))),
      ),
      actions(
        button(t("back"), () => (table = null)),
        count > 0 && submitButton(t("class-add-ticked", { count })),
      ),
    );
  }

  function box() {
    const names = h("textarea", {
      value: text,
      rows: 6,
      required: true,
      dir: "auto",
      spellcheck: "false",
      oninput: ({ value }) => (text = value),
    });
    const fields = [small(t("class-names-about")), field(t("class-names"), names)];
    return form("stack", () => read(null), fields, submitButton(t("class-check")));
  }

  return () =>
    panel(t("class-add-pupils"), h("div", { key: String(!table) }, table ? check(table) : box()));
}
