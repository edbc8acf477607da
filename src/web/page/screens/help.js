// The rules, and the ways to give an answer.

/** @import { View } from "../router.js" */
import { h } from "../dom.js";
import { smallHand } from "../parts/card.js";
import { solutionList } from "../parts/lists.js";
import { panel, showPage } from "../parts/page.js";
import { t } from "../texts.js";

const EXAMPLE = {
  sum: "(1 + 2) × (3 + 5)",
  steps: ["1 + 2 = 3", "3 + 5 = 8", "3 × 8 = 24"],
  technique: "three_times_eight",
  thought: {
    key: "think-split",
    values: { step: "3 × 8", a: "1", b: "2", goal: "3", c: "3", d: "5", other: "8" },
  },
};

/** @param {[string, string][]} entries */
const terms = (entries) =>
  h(
    "dl",
    { class: "terms" },
    entries.map(([term, meaning]) => [h("dt", {}, term), h("dd", {}, meaning)]),
  );

/** @param {View} view */
export function open(view) {
  /** @type {[string[], string][]} */
  const keys = [
    [["1", "…", "13", "A", "J", "Q", "K"], t("key-card")],
    [["P"], t("key-pile")],
    [["+", "-", "*", "/"], t("key-sign")],
    [["←", "→", "Enter"], t("key-move")],
    [["Backspace"], t("undo")],
    [["Esc"], t("key-reset")],
    [["=", "("], t("key-type")],
  ];
  showPage(
    view,
    t("help"),
    panel(
      t("title"),
      h("p", {}, t("help-rules")),
      smallHand([1, 2, 3, 5]),
      solutionList([EXAMPLE]),
      h("a", { class: "button", href: "./?at=guide" }, t("home-guide")),
    ),
    panel(
      t("help-answering"),
      terms(["tap", "drag", "type"].map((way) => [t(`help-${way}`), t(`help-${way}-about`)])),
    ),
    panel(
      t("help-modes"),
      terms(
        ["run", "practice", "drill", "daily", "duel", "challenge", "room"].map((mode) => [
          t(`mode-${mode}`),
          t(`help-${mode}`),
        ]),
      ),
    ),
    panel(
      t("help-keyboard"),
      h(
        "dl",
        { class: "keys" },
        keys.map(([caps, meaning]) => [
          h(
            "dt",
            { dir: "ltr" },
            caps.map((cap) => (cap === "…" ? cap : h("kbd", {}, cap))),
          ),
          h("dd", {}, meaning),
        ]),
      ),
    ),
  );
}
