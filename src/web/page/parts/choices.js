// Picking one of a few values, as a row of radio buttons.

/** @import { Level } from "protocol" */
/** @import { Attributes, Child } from "../dom.js" */
/** @import { Screen } from "../screen.js" */
import { h, small } from "../dom.js";
import { redirect } from "../router.js";
import { t } from "../texts.js";

/**
 * @template Value
 * @param {{ name: string, label: string, about?: string, other?: Child }} field
 * @param {[Value, string][]} options Each value with its label.
 * @param {Value} chosen
 * @param {(value: Value) => unknown} choose
 */
export function choices({ name, label, about, other }, options, chosen, choose) {
  const radios = options.map(([value, text]) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name, checked: value === chosen, onchange: () => choose(value) }),
      h("span", { dir: "auto" }, text),
    ),
  );
  return h(
    "fieldset",
    {},
    h("legend", {}, label),
    h("div", { class: "choices" }, radios, other),
    about && small(about),
  );
}

/**
 * The same row, of which any number can be on.
 * @template Value
 * @param {{ label: string, about?: string }} field
 * @param {[Value, string][]} options
 * @param {Value[]} chosen
 * @param {(values: Value[]) => unknown} choose In the order of the options.
 */
export function ticks({ label, about }, options, chosen, choose) {
  const all = options.map(([value]) => value);
  const boxes = options.map(([value, text]) => {
    const onchange = () => choose(all.filter((one) => chosen.includes(one) !== (one === value)));
    const box = h("input", { type: "checkbox", checked: chosen.includes(value), onchange });
    return h("label", {}, box, h("span", {}, text));
  });
  const row = h("div", { class: "choices" }, boxes);
  return h("fieldset", {}, h("legend", {}, label), row, about && small(about));
}

/**
 * A switch that shows `checked` whatever is tapped, until that changes. With a name in place of
 * `choose`, it is a field of its form.
 * @param {string} label @param {boolean} checked @param {((on: boolean) => unknown) | string} choose
 */
export function toggle(label, checked, choose) {
  /** @type {Attributes} */
  const use = typeof choose === "string" ? { name: choose } : { onchange: () => choose(!checked) };
  return h(
    "label",
    { class: "toggle" },
    h("span", {}, label),
    h("input", { type: "checkbox", checked, ...use }),
  );
}

/**
 * A few usual numbers to tap, and a field for any other.
 * @param {{ name: string, label: string, usual: number[], min: number, max: number }} field
 * @param {number} chosen
 * @param {(value: number) => void} choose
 */
export function numberChoice({ name, label, usual, min, max }, chosen, choose) {
  const typed = () => /** @type {HTMLInputElement | null} */ (document.getElementById(name));
  const other = h("input", {
    id: name,
    type: "number",
    min,
    max,
    required: !usual.includes(chosen),
    inputmode: "numeric",
    placeholder: t("other"),
    "aria-label": t("other-number", { label }),
    oncreate: (input) => (input.value = usual.includes(chosen) ? "" : String(chosen)),
    oninput: (input) => choose(input.valueAsNumber),
  });
  /** @param {number} value */
  function tap(value) {
    Object.assign(typed() ?? {}, { value: "" });
    choose(value);
  }
  return choices(
    { name, label, other },
    usual.map((value) => [value, String(value)]),
    typed()?.value ? NaN : chosen,
    tap,
  );
}

/**
 * For the `choose` of a control that changes a form's own state.
 * @template State
 * @template {keyof State} Key
 * @param {State} state @param {Key} key
 */
export const setter = (state, key) => (/** @type {State[Key]} */ value) =>
  void (state[key] = value);

/**
 * A row of screens, which Back leaves all at once.
 * @param {Screen} screen @param {string} row @param {[string, string, boolean][]} entries Each one's label and address, and whether it is open.
 */
export function tabs(screen, row, entries) {
  const buttons = entries.map(([label, query, isOpen]) => {
    const marks = { "aria-pressed": String(isOpen), autofocus: isOpen && screen.handed === row };
    return h("button", { type: "button", ...marks, onclick: () => redirect(query, row) }, label);
  });
  return h("div", { class: "choices tabs" }, buttons);
}

/** @param {Level | null} level */
export const levelText = (level) => t(`level-${level ?? "rising"}`);
