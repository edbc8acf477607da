// Asking a guest for a name.

/** @import { Child } from "../dom.js" */
/** @import { View } from "../router.js" */
import { player } from "../connection.js";
import { form, h } from "../dom.js";
import { t } from "../texts.js";
import { openDialog, request } from "./frame.js";

const LONGEST_NAME = 40;

/** @param {string} label @param {string} value @param {boolean} [focus] */
export function nameField(label, value, focus = false) {
  const input = h("input", {
    value,
    required: true,
    pattern: ".*\\S.*",
    maxlength: LONGEST_NAME,
    dir: "auto",
    autocomplete: "off",
    autofocus: focus,
  });
  return { input, element: h("label", { class: "field" }, h("span", {}, label), input) };
}

/**
 * @param {string} action The button's label.
 * @param {(name: string) => void} submit
 * @param {{ label?: string, value?: string, focus?: boolean }} [options]
 */
export function nameForm(
  action,
  submit,
  { label = t("your-name"), value = "", focus = false } = {},
) {
  const { input, element } = nameField(label, value, focus);
  return form(
    { class: "inline-form" },
    () => submit(input.value.trim()),
    element,
    h("button", { class: "button primary" }, action),
  );
}

/** @param {Child} heading @param {string} why @param {HTMLElement} nameForm */
export const namePrompt = (heading, why, nameForm) =>
  h(
    "div",
    { class: "prompt stack" },
    h("h2", {}, heading),
    h("p", { class: "muted" }, why),
    nameForm,
  );

/** Does what will show the player to an opponent, after a guest has given a name. @param {View} view @param {() => void} action */
export function onceNamed(view, action) {
  if (!player?.guest || player.name) return action();
  const dialog = openDialog(
    t("name-question"),
    h("p", { class: "muted" }, t("duel-name")),
    nameForm(t("go-on"), (name) => request({ type: "rename", name }), { focus: true }),
  );
  view.on("welcome", ({ name }) => {
    if (!name || !dialog.open) return;
    dialog.close();
    action();
  });
}
