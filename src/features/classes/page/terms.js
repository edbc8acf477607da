// The fields of the forms about work.

/** @import { ListedWork, WorkTerms } from "protocol" */
/** @import { Handler } from "../../../web/page/dom.js" */
import { h, small } from "../../../web/page/dom.js";
import { toggle } from "../../../web/page/parts/choices.js";
import { field, selectField, textField } from "../../../web/page/parts/forms.js";
import { t } from "../../../web/page/texts.js";

/**
 * @param {string} zone The class's.
 * @param {Partial<ListedWork>} work What is known of it.
 * @param {boolean} [isBegun] Its clock is then as it is.
 */
export const termsFields = (zone, work, isBegun = false) => [
  textField(t("class-title"), "title", { value: work.title }),
  dueFields(zone, work.due),
  h(
    "details",
    { class: "more-choices", open: Boolean(work.starts || work.weekly) },
    h("summary", {}, t("class-when")),
    h(
      "div",
      { class: "stack" },
      h("div", { hidden: isBegun }, startFields(work.starts)),
      toggle(t("class-weekly"), work.weekly ?? false, "weekly"),
      small(t("class-weekly-about")),
    ),
  ),
  h(
    "div",
    { hidden: isBegun || work.next_stage || work.every_way },
    toggle(t("timed"), Boolean(work.seconds), "timed"),
  ),
  !work.next_stage && [
    toggle(t("class-hold"), work.holds_solutions ?? false, "holds"),
    small(t("class-hold-about")),
  ],
];

/** @param {Record<string, string>} fields @returns {WorkTerms} */
export const termsOf = (fields) => ({
  title: fields.title,
  due: dueOf(fields),
  starts: dueOf({ day: fields.firstDay, time: fields.firstTime }),
  weekly: Boolean(fields.weekly),
  timed: Boolean(fields.timed),
  holds_solutions: Boolean(fields.holds),
});

/** @param {string | null} [start] */
function startFields(start) {
  const [day = "", time = "08:00"] = start?.split(" ") ?? [];
  return h(
    "div",
    { class: "inline-form due" },
    field(t("class-start-day"), h("input", { type: "date", name: "firstDay", value: day })),
    field(t("class-start-time"), h("input", { type: "time", name: "firstTime", value: time })),
  );
}

/** A day and a time of it. @param {string | undefined} zone @param {string | null} [due] */
export function dueFields(zone, due) {
  const [day = "", time = "23:59"] = due?.split(" ") ?? [];
  const inputs = [
    field(t("class-due-day"), h("input", { type: "date", name: "day", value: day })),
    field(t("class-due-time"), h("input", { type: "time", name: "time", value: time })),
  ];
  return h(
    "div",
    {},
    h("div", { class: "inline-form due" }, inputs),
    zone && small(t("class-due-about", { zone })),
  );
}

/** Empty with no day. @param {Record<string, string>} fields */
export const dueOf = ({ day, time }) => day && `${day} ${time}`.trim();

/**
 * The field `id`.
 * @param {string} label
 * @param {{ id: string | number, name: string, school_id?: string | null }[]} options
 * @param {Handler} [onchange]
 */
export const chooseOne = (label, options, onchange) =>
  selectField(label, { name: "id", required: true, onchange }, [
    ["", t("class-choose")],
    ...options.map(({ id, name, school_id: own }) => [id, own ? `${name} · ${own}` : name]),
  ]);
