// Asking a guest for a name.

/** @import { Child } from "../dom.js" */
import { ask, player } from "../connection.js";
import { h, muted } from "../dom.js";
import { t } from "../texts.js";
import { form, submitButton, textField } from "./forms.js";

const LONGEST_NAME = 40;

/** The field `name`. */
export const nameField = (label = t("your-name"), value = player?.name ?? "", autofocus = false) =>
  textField(label, "name", { value, pattern: ".*\\S.*", maxlength: LONGEST_NAME, autofocus });

export const needsName = () => player?.guest === true && !player.name;

/** @param {string} name */
export const rename = (name) => ask({ type: "rename", name: name.trim() });

/**
 * @param {Child} heading
 * @param {string} why
 * @param {string} action
 * @param {(name: string) => unknown} submit
 */
export const namePrompt = (heading, why, action, submit) =>
  form(
    "prompt stack",
    ({ name }) => submit(name.trim()),
    h("h2", {}, heading),
    muted(why),
    nameField(undefined, undefined, true),
    submitButton(action),
  );
