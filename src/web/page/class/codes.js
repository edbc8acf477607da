// Each pupil's personal code, on slips to print and cut out.

/** @import { Pupils, RosterRow } from "../protocol.js" */
/** @import { View } from "../router.js" */
import { button, fill, h, nameText } from "../dom.js";
import { toggle } from "../parts/choices.js";
import { icon } from "../parts/icons.js";
import { panel } from "../parts/page.js";
import { copy } from "../parts/share.js";
import { inTelegram } from "../telegram.js";
import { phrase, t } from "../texts.js";
import { shortAddress } from "./inviting.js";
import { ClassPage } from "./page.js";

/** @param {View} view */
export function open(view) {
  const page = new ClassPage(view, { type: "pupils" }, "printed");
  page.draws("pupils", (roster) => draw(page, roster));
}

/** @param {ClassPage} page @param {Pupils} roster */
function draw(page, { class: about, address, pupils }) {
  const slips = h("ul", { class: "slips" });
  const slip = (/** @type {RosterRow} */ { pupil, code }) =>
    h(
      "li",
      {},
      h("b", {}, nameText(pupil.name)),
      h("small", {}, nameText(about.name)),
      h("p", { class: "secret", dir: "ltr" }, code),
      h(
        "small",
        {},
        phrase("class-slip", { address: h("b", { dir: "ltr" }, shortAddress(address)) }),
      ),
    );
  let shown = pupils;
  /** @param {boolean} onlyNew */
  function show(onlyNew) {
    shown = pupils.filter((one) => !onlyNew || !one.has_joined);
    fill(slips, shown.map(slip));
  }
  // A spreadsheet would take a name that starts with one of these for a formula.
  const line = (/** @type {RosterRow} */ { pupil, code }) =>
    `${code}\t${pupil.name.replace(/^[=+\-@"]/, "'$&")}`;

  show(false);
  page.setTitle(t("class-personal-codes"), about.name);
  return [
    panel(
      null,
      h("p", {}, t("class-codes-about")),
      toggle(t("class-only-new"), false, show),
      h(
        "div",
        { class: "actions" },
        // Telegram's web views cannot print.
        !inTelegram && button([icon("print"), t("class-print")], () => print(), "primary"),
        button(t("class-copy-list"), () => copy(shown.map(line).join("\n"))),
      ),
      inTelegram && h("small", {}, t("class-print-elsewhere")),
    ),
    slips,
  ];
}
