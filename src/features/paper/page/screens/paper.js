// Choosing what to print or to put on the whiteboard.

/** @import { Level } from "protocol" */
/** @import { Screen } from "../../../../web/page/screen.js" */

import { h } from "../../../../web/page/dom.js";
import { choices, levelText, setter, ticks } from "../../../../web/page/parts/choices.js";
import { form, submitButton } from "../../../../web/page/parts/forms.js";
import { page, panel } from "../../../../web/page/parts/page.js";
import { go } from "../../../../web/page/router.js";
import { t } from "../../../../web/page/texts.js";
import { addressOf } from "../../../choosing/page/address.js";
import { LEVELS } from "../../../choosing/page/filter-fields.js";
import { handChooser } from "../../../choosing/page/hand-chooser.js";
import { presetNamed } from "../../../choosing/page/presets.js";

const MOST_HANDS = 20;

/** Kept while the page is open, so that Back finds the form as it was left. */
const chosen = { kind: "sheet", levels: /** @type {Level[]} */ ([]) };
/** By the preset that each started from. @type {Map<string, ReturnType<typeof handChooser>>} */
const choosers = new Map();

/** @param {Screen} screen */
export function open(screen) {
  const preset = presetNamed(screen.text("preset"));
  const chooser = choosers.get(preset) ?? handChooser({ hands: 10, preset });
  choosers.set(preset, chooser);
  if (screen.text("kind") === "whiteboard") chosen.kind = "whiteboard";
  const hasLevels = () => chosen.kind === "sheet" && !chooser.isOwnList();
  const levels = () => (hasLevels() ? chosen.levels : []);

  async function make() {
    const lists = levels().length > 0 ? levels().map(chooser.hands) : [chooser.hands()];
    go(addressOf(chosen.kind, chooser.choice(), await Promise.all(lists)));
  }

  const fields = () => [
    choices(
      { name: "kind", label: t("paper-kind") },
      [
        ["sheet", t("paper-sheet")],
        ["cutouts", t("paper-cards")],
        ["whiteboard", t("paper-whiteboard")],
      ],
      chosen.kind,
      setter(chosen, "kind"),
    ),
    hasLevels() &&
      ticks(
        { label: t("paper-levels"), about: t("paper-levels-about") },
        LEVELS.map((level) => [level, levelText(level)]),
        chosen.levels,
        setter(chosen, "levels"),
      ),
  ];

  return () => {
    const isOne = levels().length === 0;
    const hands = chooser.draw({ most: MOST_HANDS, preview: isOne, level: isOne });
    const dock = h("div", { class: "dock" }, submitButton(t("paper-make"), "primary large"));
    return page(t("paper"), form("stack", make, panel(null, fields()), panel(null, hands), dock));
  };
}
