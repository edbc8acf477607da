// Every solution of any four cards, which are typed or tapped.

/** @import { Solutions } from "protocol" */
/** @import { Screen, Watched } from "../../../../web/page/screen.js" */
import { h, small } from "../../../../web/page/dom.js";
import { form, submitButton, textField } from "../../../../web/page/parts/forms.js";
import { shown, state } from "../../../../web/page/parts/frame.js";
import { icon } from "../../../../web/page/parts/icons.js";
import { solutionList } from "../../../../web/page/parts/lists.js";
import { page, panel } from "../../../../web/page/parts/page.js";
import { setAddress } from "../../../../web/page/router.js";
import { smallHand } from "../../../../web/page/table/card.js";
import { t } from "../../../../web/page/texts.js";

const VALUES = Array.from({ length: 13 }, (_, at) => String(at + 1));
const LONGEST = 60;

/** @param {Screen} screen */
export function open(screen) {
  let typed = screen.text("cards").slice(0, LONGEST);
  /** `null` until cards are given. @type {Watched<Solutions> | null} */
  let answer = null;
  const cards = () => typed.split(/[\s,]+/).filter(Boolean);

  function solve() {
    setAddress(`?${new URLSearchParams({ at: "solver", cards: typed.trim() })}`);
    answer = screen.askOnce({ type: "solve", cards: typed.trim() });
  }

  /** @param {string} value */
  function add(value) {
    typed = [...(cards().length < 4 ? cards() : []), value].join(" ");
    if (cards().length === 4) solve();
  }

  const takeBack = () => (typed = cards().slice(0, -1).join(" "));
  const keys = h(
    "div",
    { class: "value-keys" },
    VALUES.map((value) => h("button", { type: "button", onclick: () => add(value) }, value)),
    h("button", { type: "button", "aria-label": t("undo"), onclick: takeBack }, icon("undo")),
  );
  if (typed) solve();
  return () => {
    const input = textField(t("solver-cards"), "cards", {
      value: typed,
      dir: "ltr",
      maxlength: LONGEST,
      placeholder: "3 3 8 8",
      spellcheck: "false",
      oninput: ({ value }) => (typed = value),
    });
    return page(
      t("solver"),
      panel(null, form("inline-form", solve, input, submitButton(t("solve"))), keys),
      h(
        "div",
        { "aria-live": "polite" },
        answer ? shown(answer, solutionsPanel, null) : state("search", t("solver-about")),
      ),
    );
  };
}

/** @param {Solutions} view */
const solutionsPanel = ({ solutions, ...hand }) =>
  panel(
    h("span", { class: "spread" }, smallHand(hand), t("solutions", { count: solutions.length })),
    solutions.length > 0 && [solutionList(solutions), small(t("solver-rule"))],
  );
