// Forms that wait for the server's answer, and show its refusal beside what was typed.

/** @import { FromPage } from "../protocol.js" */
/** @import { Incoming, Message } from "../connection.js" */
/** @import { Attributes, Child } from "../dom.js" */
/** @import { View } from "../router.js" */
import { isTooLong, on, send, status } from "../connection.js";
import { fill, form, h } from "../dom.js";
import { openDialog } from "../parts/frame.js";
import { t } from "../texts.js";

const LONGEST_TITLE = 60;

/**
 * @template {Incoming["type"]} Type
 * @typedef {object} Errand
 * @property {string} action The button's label.
 * @property {string} [look] The button's.
 * @property {() => FromPage | null | Promise<FromPage | null>} message `null` to send nothing.
 * @property {Type[]} answers What it is done by.
 * @property {(answer: Message<Type>) => void} [done]
 */

/**
 * A second tap sends nothing until the first has its answer.
 * @template {Incoming["type"]} Type
 * @param {View} view
 * @param {Errand<Type>} errand
 * @param {Child[]} fields
 */
export function askingForm(view, { action, look = "primary", message, answers, done }, ...fields) {
  const problem = h("p", { class: "problem if-any", role: "alert" });
  const submit = h("button", { class: `button ${look}` }, action);
  const element = form({ class: "stack" }, ask, ...fields, problem, submit);

  async function ask() {
    if (element.hasAttribute("aria-busy")) return;
    element.setAttribute("aria-busy", "true");
    fill(problem);
    const frame = await message();
    const [waiting, before] = [new AbortController(), view.onNotice];
    /** @param {string} [text] */
    const end = (text) => {
      waiting.abort();
      view.onNotice = before;
      element.removeAttribute("aria-busy");
      fill(problem, text);
      if (text) problem.scrollIntoView({ block: "nearest" });
    };
    if (!frame) return end();
    if (isTooLong(frame)) return end(t("too-long"));
    if (!send(frame)) return end(t("not-sent"));
    view.onNotice = end;
    view.signal.addEventListener("abort", () => waiting.abort(), { signal: waiting.signal });
    on("status", () => status === "online" || end(t("class-no-answer")), waiting.signal);
    for (const type of answers) {
      const finish = (/** @type {Message<Type>} */ answer) => {
        end();
        done?.(answer);
      };
      on(type, finish, waiting.signal);
    }
  }
  return element;
}

/**
 * A dialog with such a form, which closes when it is done.
 * @template {Incoming["type"]} Type
 * @param {View} view
 * @param {Child} title
 * @param {Errand<Type>} errand
 * @param {Child[]} fields
 */
export function askingDialog(view, title, errand, ...fields) {
  const done = (/** @type {Message<Type>} */ answer) => {
    dialog.close();
    errand.done?.(answer);
  };
  const dialog = openDialog(title, askingForm(view, { ...errand, done }, ...fields));
}

/**
 * @template {HTMLElement} Input
 * @param {string} label
 * @param {Input} input
 */
export const labelled = (label, input) => ({
  input,
  element: h("label", { class: "field" }, h("span", {}, label), input),
});

/** @param {string} label @param {Attributes} [attributes] */
export const textField = (label, attributes = {}) =>
  labelled(
    label,
    h("input", {
      required: true,
      maxlength: LONGEST_TITLE,
      dir: "auto",
      autocomplete: "off",
      ...attributes,
    }),
  );

/** @param {string} label @param {[string | number, string][]} options Each value with its label. */
export const selectField = (label, options) =>
  labelled(
    label,
    h(
      "select",
      { required: true },
      h("option", { value: "" }, t("class-choose")),
      options.map(([value, text]) => h("option", { value }, text)),
    ),
  );

/** A day and a time of it. `value()` is empty with no day. @param {string | null} [due] */
export function dueField(due = null) {
  const [day = "", time = "23:59"] = due?.split(" ") ?? [];
  const date = labelled(t("class-due-day"), h("input", { type: "date", value: day }));
  const hour = labelled(t("class-due-time"), h("input", { type: "time", value: time }));
  return {
    element: h("div", { class: "inline-form due" }, date.element, hour.element),
    value: () => date.input.value && `${date.input.value} ${hour.input.value}`.trim(),
  };
}
