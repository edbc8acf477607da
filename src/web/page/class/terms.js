// The fields of a piece of work that are not its hands.

/** @import { Work, WorkTerms } from "../protocol.js" */
import { h } from "../dom.js";
import { toggle } from "../parts/choices.js";
import { t } from "../texts.js";
import { dueField, textField } from "./forms.js";

/**
 * @param {string} zone The class's.
 * @param {Work} [work] The one that is being changed.
 * @param {boolean} [isBegun] Its clock is then as it is.
 */
export function termsFields(zone, work, isBegun = false) {
  const title = textField(t("class-title"), { value: work?.title });
  const due = dueField(work?.due);
  let timed = Boolean(work?.seconds);
  let holds = work?.holds_solutions ?? false;
  return {
    fields: [
      title.element,
      h("div", {}, due.element, h("small", {}, t("class-due-about", { zone }))),
      !isBegun && toggle(t("timed"), timed, (on) => (timed = on)),
      toggle(t("class-hold"), holds, (on) => (holds = on)),
      h("small", {}, t("class-hold-about")),
    ],
    /** @returns {WorkTerms} */
    value: () => ({ title: title.input.value, due: due.value(), timed, holds_solutions: holds }),
  };
}
