// Each pupil's personal code, on slips to print and cut out.

/** @import { Pupils, RosterRow } from "protocol" */
/** @import { Screen } from "../../../web/page/screen.js" */
import { actions, button, h, nameText, small } from "../../../web/page/dom.js";
import { setter, toggle } from "../../../web/page/parts/choices.js";
import { panel } from "../../../web/page/parts/page.js";
import { printButton } from "../../../web/page/parts/print.js";
import { copy, qrCode, tableAddress } from "../../../web/page/parts/share.js";
import { phrase, t } from "../../../web/page/texts.js";
import { ClassPage } from "./page.js";

/** @param {Screen} screen */
export function openCodes(screen) {
  const filter = { onlyNew: false };
  return new ClassPage(screen).showing(
    { type: "pupils" },
    (/** @type {Pupils} */ view) => draw(view, filter),
    "printed",
  );
}

/** @param {Pupils} roster @param {{ onlyNew: boolean }} filter */
function draw({ class: about, pupils }, filter) {
  const slip = (/** @type {RosterRow} */ { pupil, code }) =>
    h(
      "li",
      {},
      h("b", {}, nameText(pupil.name)),
      small(nameText(about.name), pupil.school_id && [" · ", h("bdi", {}, pupil.school_id)]),
      qrCode(`?class=${code}`, t("qr")),
      h("p", { class: "secret", dir: "ltr" }, code),
      small(phrase("class-slip", { address: tableAddress() })),
    );
  const listed = pupils.filter((one) => !filter.onlyNew || !one.has_joined);
  // A spreadsheet would take a name that starts with one of these for a formula.
  const line = (/** @type {RosterRow} */ { pupil, code }) =>
    `${code}\t${pupil.name.replace(/^[=+\-@"]/, "'$&")}`;

  const body = [
    panel(
      null,
      h("p", {}, t("class-codes-about")),
      toggle(t("class-only-new"), filter.onlyNew, setter(filter, "onlyNew")),
      actions(
        printButton(t("class-print-elsewhere")),
        button(t("class-copy-list"), () => copy(listed.map(line).join("\n"))),
      ),
    ),
    h("ul", { class: "slips" }, listed.map(slip)),
  ];
  return { names: [t("class-personal-codes"), about.name], body };
}
