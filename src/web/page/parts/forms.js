// Forms. What is typed stays in their fields until they are sent, and a refusal is shown beside it.

/** @import { Attributes, Child } from "../dom.js" */
import { actions, button, h } from "../dom.js";
import { t } from "../texts.js";
import { openDialog, refusalText } from "./frame.js";

/** @typedef {(fields: Record<string, string>, form: HTMLFormElement) => void} Submit The fields go by their names. */

const LONGEST_TITLE = 60;

/** @param {string} look @param {Submit} submit @param {Child[]} children */
export function form(look, submit, ...children) {
  /** @param {Element} element */
  function onsubmit(element) {
    const form = /** @type {HTMLFormElement} */ (element);
    const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
    return showingRefusal(form, () => submit(Object.fromEntries(fields), form));
  }
  return h(
    "form",
    { class: look, onsubmit },
    children,
    h("p", { class: "problem if-any", role: "alert" }),
  );
}

/** @param {HTMLFormElement} form @param {() => unknown} action */
export async function showingRefusal(form, action) {
  const problem = /** @type {HTMLElement} */ (form.querySelector(".problem"));
  problem.textContent = "";
  try {
    await action();
  } catch (error) {
    problem.textContent = refusalText(error);
    problem.scrollIntoView({ block: "nearest" });
  }
}

/** @param {string} label */
export const submitButton = (label, look = "primary") =>
  h("button", { class: `button ${look}` }, label);

/**
 * A dialog with a form, which closes when that is done.
 * @param {Child} title @param {string} action @param {Submit} submit @param {Child} fields
 */
export const openForm = (title, action, submit, fields, look = "primary") =>
  openDialog(title, (close) =>
    form(
      "stack",
      async (...given) => {
        await submit(...given);
        close();
      },
      fields,
      actions(button(t("cancel"), close), submitButton(action, look)),
    ),
  );

/** @param {Child} question @param {Child} detail @param {string} yes @param {() => unknown} action */
export const confirmFirst = (question, detail, yes, action, look = "danger") =>
  openForm(question, yes, action, h("div", {}, detail), look);

/** @param {string} label @param {Child} input */
export const field = (label, input) => h("label", { class: "field" }, h("span", {}, label), input);

/** @param {string} label @param {string} name @param {Attributes} [more] */
export const textField = (label, name, more = {}) =>
  field(
    label,
    h("input", {
      name,
      required: true,
      maxlength: LONGEST_TITLE,
      dir: "auto",
      autocomplete: "off",
      ...more,
    }),
  );

/**
 * @param {string} label
 * @param {Attributes} attributes
 * @param {(string | number)[][]} options Each value with its label.
 */
export const selectField = (label, attributes, options) =>
  field(
    label,
    h(
      "select",
      attributes,
      options.map(([value, text]) => h("option", { value }, text)),
    ),
  );
