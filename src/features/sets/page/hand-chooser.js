// Choosing the hands of a set, drawn or the maker's own, with a preview in which any can be swapped.

/** @import { HandChoice, Preview, PreviewedHand, Technique } from "protocol" */
/** @import { Reply } from "../../../web/page/connection.js" */
import { ask } from "../../../web/page/connection.js";
import { h, small } from "../../../web/page/dom.js";
import {
  choices,
  deckChoice,
  handsChoice,
  levelChoice,
  levelText,
  toggle,
} from "../../../web/page/parts/choices.js";
import { field, selectField, showingRefusal } from "../../../web/page/parts/forms.js";
import { iconButton } from "../../../web/page/parts/frame.js";
import { smallHand } from "../../../web/page/table/card.js";
import { t } from "../../../web/page/texts.js";

/** @type {Technique[]} */
const TECHNIQUES = [
  "adding_up",
  "three_times_eight",
  "four_times_six",
  "two_times_twelve",
  "product_then_adjust",
  "dividing_down",
  "cancelling_pair",
  "fraction",
];
const UNFILTERED = { level: null, highest_card: 13, technique: null, no_fractions: false };

/** `draw` gives a form's fields, and `choice` what to send. */
export function handChooser(highestCard = 13) {
  /** @type {HandChoice} */
  const filter = { ...UNFILTERED, hands: 5, highest_card: highestCard, list: null };
  const source = { isOwn: false, list: "" };
  /** What is shown is what is set. @type {PreviewedHand[] | null} */
  let previewed = null;
  let changes = 0;

  /**
   * Any change takes the preview away, and the answer to one that is on its way.
   * @template State
   * @template {keyof State} Key
   * @param {State} state @param {Key} key
   */
  const change = (state, key) => (/** @type {State[Key]} */ value) => {
    state[key] = value;
    previewed = null;
    changes++;
  };

  /** @returns {HandChoice} */
  function choice(hands = previewed) {
    const chosen = source.isOwn ? { ...UNFILTERED, hands: 1, list: source.list } : { ...filter };
    const list = hands?.map(({ values }) => values.join(" ")).join("\n");
    return hands && list ? { ...chosen, hands: hands.length, list } : chosen;
  }

  /**
   * A refusal is shown in the form.
   * @param {HTMLButtonElement | HTMLInputElement} control @param {number | null} swap
   */
  function preview({ form }, swap) {
    const asked = changes;
    const fields = [...(form?.querySelectorAll(".choices input") ?? [])];
    if (
      !form ||
      fields.some((input) => input instanceof HTMLInputElement && !input.reportValidity())
    )
      return;
    return showingRefusal(form, async () => {
      const request = { choice: choice(swap === null ? null : previewed), swap };
      const { view } = /** @type {Reply<Preview>} */ (
        await ask({ type: "preview_hands", ...request })
      );
      if (asked === changes) previewed = view.hands;
    });
  }

  /** @param {PreviewedHand} hand @param {number} at */
  const row = ({ values, level }, at) =>
    h(
      "li",
      {},
      h("span", { class: "muted" }, at + 1),
      smallHand(values),
      small(levelText(level)),
      iconButton("swap", t("pick-swap", { number: at + 1 }), (control) => preview(control, at)),
    );

  function ownFields() {
    const list = h("textarea", {
      value: source.list,
      rows: 6,
      dir: "ltr",
      spellcheck: "false",
      placeholder: "3 3 8 8\nA 5 5 5\n10 J Q K",
      oninput: ({ value }) => change(source, "list")(value),
    });
    return [field(t("pick-list"), list), h("small", { class: "beneath" }, t("pick-list-about"))];
  }

  const filterFields = () => [
    handsChoice(filter.hands, change(filter, "hands")),
    levelChoice(filter.level, change(filter, "level")),
    deckChoice(filter.highest_card ?? 13, change(filter, "highest_card")),
    selectField(
      t("pick-technique"),
      {
        value: filter.technique ?? "",
        onchange: ({ value }) =>
          change(filter, "technique")(TECHNIQUES.find((one) => one === value) ?? null),
      },
      [
        ["", t("pick-any")],
        ...TECHNIQUES.map((technique) => [technique, t("technique", { technique })]),
      ],
    ),
    toggle(t("no-fractions"), filter.no_fractions, change(filter, "no_fractions")),
  ];

  const draw = () => [
    choices(
      { name: "source", label: t("pick-source") },
      [false, true].map((isOwn) => [isOwn, t(isOwn ? "pick-own" : "pick-drawn")]),
      source.isOwn,
      change(source, "isOwn"),
    ),
    source.isOwn ? ownFields() : filterFields(),
    previewed && h("ol", { class: "preview", "aria-label": t("pick-hands") }, previewed.map(row)),
    !(previewed && source.isOwn) &&
      h(
        "button",
        { type: "button", class: "button", onclick: (control) => preview(control, null) },
        t(previewed ? "pick-again" : "pick-preview"),
      ),
  ];
  return { draw, choice: () => choice() };
}
