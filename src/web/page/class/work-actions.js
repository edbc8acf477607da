// What a teacher can do with a piece of work: remind, change, reuse and delete.

/** @import { ListedClass, WorkReport } from "../protocol.js" */
/** @import { ClassPage } from "./page.js" */
import { on } from "../connection.js";
import { button, fill, h } from "../dom.js";
import { request, toast } from "../parts/frame.js";
import { go, redirect } from "../router.js";
import { t } from "../texts.js";
import { askingDialog, dueField, selectField } from "./forms.js";
import { termsFields } from "./terms.js";

/** @param {ClassPage} page @param {WorkReport} report */
export function workActions(page, report) {
  const { class: about, work, counts, reminded } = report;
  const count = counts.missing + counts.open + counts.started;
  const mayChange = !about.archived && !work.live;
  return [
    mayChange &&
      !reminded &&
      count > 0 &&
      button(t("class-remind", { count }), () => remind(page, report)),
    reminded && h("small", {}, t("class-reminded")),
    h(
      "div",
      { class: "actions tight" },
      mayChange && button(t("class-edit"), () => edit(page, report)),
      !work.live && button(t("class-reuse"), () => listClasses(page, work.id)),
      !about.archived && button(t("class-delete-work"), () => remove(page, work.id), "danger"),
    ),
  ];
}

/** @param {ClassPage} page @param {WorkReport} report */
const remind = (page, { work }) =>
  askingDialog(
    page.view,
    t("class-remind-question"),
    {
      action: t("send"),
      message: () => page.message({ type: "remind", work: work.id }),
      answers: ["work"],
    },
    h("p", {}, t("class-remind-detail")),
  );

/** @param {ClassPage} page @param {WorkReport} report */
function edit(page, { class: { zone }, work, counts, pupils }) {
  const terms = termsFields(zone, work, counts.missing + counts.open < pupils.length);
  const message = () => page.message({ type: "edit_work", work: work.id, terms: terms.value() });
  const errand = { action: t("save"), message };
  askingDialog(page.view, t("class-edit"), { ...errand, answers: ["work"] }, terms.fields);
}

/** @param {ClassPage} page @param {number} work */
function listClasses(page, work) {
  const waiting = new AbortController();
  const take = (/** @type {{ classes: ListedClass[] }} */ { classes }) => {
    waiting.abort();
    if (!page.view.signal.aborted && !document.querySelector("dialog")) reuse(page, work, classes);
  };
  if (request({ type: "classes" })) on("classes", take, waiting.signal);
}

/** @param {ClassPage} page @param {number} work @param {ListedClass[]} classes */
function reuse(page, work, classes) {
  const taught = classes.filter((one) => one.teaches && !one.class.archived);
  const others = taught.map((one) => one.class).filter(({ id }) => id !== page.id);
  if (others.length === 0) return toast(t("class-no-other"));
  const into = selectField(
    t("class-reuse-in"),
    others.map(({ id, name }) => [id, name]),
  );
  const [due, dueAbout] = [dueField(), h("small")];
  into.input.addEventListener("change", () => {
    const zone = others.find(({ id }) => id === into.input.value)?.zone;
    fill(dueAbout, zone && t("class-due-about", { zone }));
  });
  askingDialog(
    page.view,
    t("class-reuse-title"),
    {
      action: t("class-set-it"),
      message: () => ({
        type: "class",
        id: into.input.value,
        request: { type: "reuse", from: page.id, work, due: due.value() },
      }),
      answers: ["work"],
      done: (made) => go(`?classes=${made.class.id}&at=work&of=${made.work.id}`),
    },
    into.element,
    h("div", {}, due.element, dueAbout),
  );
}

/** @param {ClassPage} page @param {number} work */
const remove = (page, work) =>
  askingDialog(
    page.view,
    t("class-delete-work-question"),
    {
      action: t("class-delete-yes"),
      look: "danger",
      message: () => page.message({ type: "delete_work", work }),
      answers: ["class"],
      done: () => redirect(page.address()),
    },
    h("p", {}, t("class-delete-work-detail")),
  );
