// Picking one of a few values, as a row of radio buttons.

/** @import { Level } from "../protocol.js" */
import { h } from "../dom.js";
import { t } from "../texts.js";

/**
 * @template Value
 * @param {{ name: string, label: string, about?: string }} field
 * @param {[Value, string][]} options Each value with its label.
 * @param {Value} chosen
 * @param {(value: Value) => void} choose
 */
export function choices({ name, label, about }, options, chosen, choose) {
  const radios = options.map(([value, text], at) =>
    h(
      "label",
      {},
      h("input", {
        type: "radio",
        name,
        id: `${name}-${at}`,
        checked: value === chosen,
        onchange: () => choose(value),
      }),
      h("span", { dir: "auto" }, text),
    ),
  );
  return h(
    "fieldset",
    {},
    h("legend", {}, label),
    h("div", { class: "choices" }, radios),
    about && h("small", {}, about),
  );
}

/** @param {string} label @param {boolean} checked @param {(on: boolean) => void} choose */
export function toggle(label, checked, choose) {
  const input = h("input", {
    type: "checkbox",
    id: `toggle-${label.replace(/\s/g, "-")}`,
    checked,
    onchange: () => choose(input.checked),
  });
  return h("label", { class: "toggle" }, h("span", {}, label), input);
}

/**
 * A few usual numbers to tap, and a field for any other.
 * @param {{ name: string, label: string, usual: number[], min: number, max: number }} field
 * @param {number} chosen
 * @param {(value: number) => void} choose
 */
export function numberChoice({ name, label, usual, min, max }, chosen, choose) {
  const other = h("input", {
    type: "number",
    min,
    max,
    inputmode: "numeric",
    placeholder: t("other"),
    "aria-label": t("other-number", { label }),
    value: usual.includes(chosen) ? "" : chosen,
  });
  const field = choices(
    { name, label },
    usual.map((value) => [value, String(value)]),
    chosen,
    (value) => {
      other.value = "";
      other.required = false;
      choose(value);
    },
  );
  other.addEventListener("input", () => {
    /** @type {NodeListOf<HTMLInputElement>} */
    const radios = field.querySelectorAll("[type=radio]");
    radios.forEach((radio) => (radio.checked = false));
    other.required = true;
    choose(other.valueAsNumber);
  });
  field.querySelector(".choices")?.append(other);
  return field;
}

/** @param {Level | null} chosen @param {(level: Level | null) => void} choose */
export function levelChoice(chosen, choose) {
  /** @type {(Level | null)[]} */
  const levels = [null, "easy", "medium", "hard"];
  return choices(
    { name: "level", label: t("setting-level") },
    levels.map((level) => [level, levelText(level)]),
    chosen,
    choose,
  );
}

/** @param {number} highestCard @param {(highestCard: number) => void} choose */
export const deckChoice = (highestCard, choose) =>
  choices(
    { name: "deck", label: t("setting-deck") },
    [
      [13, "A–K"],
      [10, "1–10"],
      [9, "1–9"],
    ],
    highestCard,
    choose,
  );

/** @param {Level | null} level */
export const levelText = (level) => t(`level-${level ?? "rising"}`);
