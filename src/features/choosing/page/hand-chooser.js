// Choosing hands: a preset, and for those who want more, a filter or their own list. In a preview,
// any hand can be swapped.

/** @import { HandChoice, Level, Preview, PreviewedHand } from "protocol" */
/** @import { Reply } from "../../../web/page/connection.js" */

import { ask } from "../../../web/page/connection.js";
import { h, small } from "../../../web/page/dom.js";
import { choices, levelText, numberChoice, toggle } from "../../../web/page/parts/choices.js";
import { field, showingRefusal } from "../../../web/page/parts/forms.js";
import { iconButton } from "../../../web/page/parts/frame.js";
import { smallHand } from "../../../web/page/table/card.js";
import { t } from "../../../web/page/texts.js";
import { listOf } from "./address.js";
import { deckField, goalFields, levelField, techniqueField } from "./filter-fields.js";
import { presetChoice, PRESETS, USUAL } from "./presets.js";

/** @param {HandChoice} choice @param {number | null} swap */
async function previewOf(choice, swap) {
  const reply = /** @type {Reply<Preview>} */ (await ask({ type: "preview_hands", choice, swap }));
  return reply.view.hands;
}

/** `draw` gives a form's fields, and `choice` what to send. @param {Partial<HandChoice>} start */
export function handChooser(start) {
  const chosen = { ...USUAL, ...start };
  let ownList = "";
  /** What is shown is what is set. @type {PreviewedHand[] | null} */
  let previewed = null;
  let changes = 0;

  /**
   * Any change takes the preview away, and the answer to one that is on its way.
   * @param {Partial<HandChoice>} changed
   */
  function change(changed) {
    Object.assign(chosen, changed);
    previewed = null;
    changes++;
  }

  /** @returns {HandChoice} */
  function choice(hands = previewed) {
    const unfiltered = chosen.list !== null && { level: null, highest_card: 13, technique: null };
    return { ...chosen, ...unfiltered, ...(hands && { hands: hands.length, list: listOf(hands) }) };
  }

  /**
   * A refusal is shown in the form.
   * @param {HTMLButtonElement | HTMLInputElement} control @param {number | null} swap
   */
  function preview({ form }, swap) {
    const asked = changes;
    const numbers = /** @type {HTMLInputElement[]} */ ([
      ...(form?.querySelectorAll("[type=number]") ?? []),
    ]);
    if (!form || numbers.some((input) => !input.reportValidity())) return;
    return showingRefusal(form, async () => {
      const hands = await previewOf(choice(swap === null ? null : previewed), swap);
      if (asked === changes) previewed = hands;
    });
  }

  /** @param {PreviewedHand} hand @param {number} at */
  const row = (hand, at) =>
    h(
      "li",
      {},
      h("span", { class: "muted" }, at + 1),
      smallHand(hand),
      small(levelText(hand.level)),
      iconButton("swap", t("pick-swap", { number: at + 1 }), (control) => preview(control, at)),
    );

  const previewFields = () => [
    previewed && h("ol", { class: "preview", "aria-label": t("pick-hands") }, previewed.map(row)),
    !(previewed && chosen.list !== null) &&
      h(
        "button",
        { type: "button", class: "button", onclick: (control) => preview(control, null) },
        t(previewed ? "pick-again" : "pick-preview"),
      ),
  ];

  function listField() {
    const list = h("textarea", {
      value: ownList,
      rows: 6,
      dir: "ltr",
      spellcheck: "false",
      placeholder: PRESETS[chosen.preset].example,
      oninput: ({ value }) => change({ list: (ownList = value) }),
    });
    const about = [t("pick-list-about"), " ", t("pick-list-target")];
    return [field(t("pick-list"), list), h("small", { class: "beneath" }, about)];
  }

  /** @param {boolean} hasLevel */
  const moreFields = (hasLevel) => [
    goalFields(chosen, change),
    choices(
      { name: "source", label: t("pick-source") },
      [false, true].map((isOwn) => [isOwn, t(isOwn ? "pick-own" : "pick-drawn")]),
      chosen.list !== null,
      (isOwn) => change({ list: isOwn ? ownList : null }),
    ),
    chosen.list !== null
      ? listField()
      : [
          hasLevel && levelField(chosen, change),
          deckField(chosen, change),
          techniqueField(chosen, change),
        ],
  ];

  /** With a `most` of 0, the hands are not counted. */
  function draw({ most = 50, ways = false, preview = true, level = true } = {}) {
    const { hands, list, every_way: everyWay } = chosen;
    const count = {
      name: "hands",
      label: t("setting-hands"),
      usual: [5, 10, 20],
      min: 1,
      max: most,
    };
    const kept = { hands, list, level: chosen.level };
    // Three cards with + and − make a number in one way only.
    const hasWays = ways && chosen.preset !== "first_sums";
    return [
      presetChoice(chosen.preset, (preset) => change({ ...USUAL, ...kept, preset })),
      most > 0 && list === null && numberChoice(count, hands, (hands) => change({ hands })),
      hasWays && toggle(t("every-way"), everyWay, (on) => change({ every_way: on })),
      h(
        "details",
        { class: "more-choices" },
        h("summary", {}, t("pick-more")),
        h("div", { class: "stack" }, moreFields(level)),
      ),
      preview && previewFields(),
    ];
  }

  return {
    draw,
    choice: () => choice(),
    isTouched: () => changes > 0,
    isOwnList: () => chosen.list !== null,
    /** Those that are shown, or else a draw. @param {Level} [level] */
    hands: (level) => previewOf(level ? { ...choice(null), level } : choice(), null),
  };
}
