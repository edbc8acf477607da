// The rules, and the ways to give an answer.

/** @import { ShownSolution } from "protocol" */
import { h, link } from "../../../../web/page/dom.js";
import { solutionList } from "../../../../web/page/parts/lists.js";
import { page, panel } from "../../../../web/page/parts/page.js";
import { smallHand } from "../../../../web/page/table/card.js";
import { t } from "../../../../web/page/texts.js";

/** @type {ShownSolution} */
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

export const open = () => draw;

function draw() {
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
  return page(
    t("help"),
    panel(
      t("title"),
      h("p", {}, t("help-rules")),
      smallHand({ values: [1, 2, 3, 5] }),
      solutionList([EXAMPLE]),
      link(t("home-guide"), "?at=guide"),
    ),
    panel(
      t("help-answering"),
      terms(["tap", "drag", "type"].map((way) => [t(`help-${way}`), t(`help-${way}-about`)])),
    ),
    panel(
      t("help-modes"),
      terms(
        ["run", "rush", "practice", "drill", "daily", "duel", "challenge", "room"].map((mode) => [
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
