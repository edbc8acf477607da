// Every solution of any four cards, which are typed or tapped.

/** @import { View } from "../router.js" */
import { send } from "../connection.js";
import { fill, form, h } from "../dom.js";
import { smallHand } from "../parts/card.js";
import { loading, state } from "../parts/frame.js";
import { icon } from "../parts/icons.js";
import { solutionList } from "../parts/lists.js";
import { panel, showPage } from "../parts/page.js";
import { setAddress } from "../router.js";
import { t } from "../texts.js";

const VALUES = Array.from({ length: 13 }, (_, at) => String(at + 1));
const LONGEST = 60;

/** @param {View} view */
export function open(view) {
  /** The cards whose answer has not come yet. */
  let asked = (view.query.get("cards") ?? "").slice(0, LONGEST);
  const input = h("input", {
    value: asked,
    dir: "ltr",
    required: true,
    maxlength: LONGEST,
    placeholder: "3 3 8 8",
    autocomplete: "off",
    spellcheck: "false",
  });
  const answer = h(
    "div",
    { "aria-live": "polite" },
    asked ? loading() : state("search", t("solver-about")),
  );
  const typed = () => input.value.split(/[\s,]+/).filter(Boolean);

  function solve() {
    asked = input.value.trim();
    setAddress(`?${new URLSearchParams({ at: "solver", cards: asked })}`);
    fill(answer, loading());
    send({ type: "solve", cards: asked });
  }

  /** @param {string} value */
  function add(value) {
    const cards = [...(typed().length < 4 ? typed() : []), value];
    input.value = cards.join(" ");
    if (cards.length === 4) solve();
  }

  const takeBack = () => (input.value = typed().slice(0, -1).join(" "));
  const keys = VALUES.map((value) =>
    h("button", { type: "button", onclick: () => add(value) }, value),
  );
  showPage(
    view,
    t("solver"),
    panel(
      null,
      form(
        { class: "inline-form" },
        solve,
        h("label", { class: "field" }, h("span", {}, t("solver-cards")), input),
        h("button", { class: "button primary" }, t("solve")),
      ),
      h(
        "div",
        { class: "value-keys" },
        keys,
        h("button", { type: "button", "aria-label": t("undo"), onclick: takeBack }, icon("undo")),
      ),
    ),
    answer,
  );

  view.on("solutions", ({ values, solutions }) => {
    asked = "";
    const heading = h(
      "span",
      { class: "spread" },
      smallHand(values),
      t("solutions", { count: solutions.length }),
    );
    fill(
      answer,
      panel(
        heading,
        solutions.length > 0 && solutionList(solutions),
        solutions.length > 0 && h("small", {}, t("solver-rule")),
      ),
    );
  });
  view.onNotice = (text) => {
    asked = "";
    fill(answer, state("info", text));
  };
  view.whenReady(() => asked && send({ type: "solve", cards: asked }));
}
