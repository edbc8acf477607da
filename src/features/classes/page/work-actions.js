// What a teacher can do with a piece of work: remind, change, reuse and delete.

/** @import { Classes, ClassHeading, Work } from "protocol" */
/** @import { Submit } from "../../../web/page/parts/forms.js" */
/** @import { ClassPage } from "./page.js" */
import { ask } from "../../../web/page/connection.js";
import { button, h, small } from "../../../web/page/dom.js";
import { confirmFirst, form, openForm, submitButton } from "../../../web/page/parts/forms.js";
import { openDialog, toast } from "../../../web/page/parts/frame.js";
import { go, redirect } from "../../../web/page/router.js";
import { t } from "../../../web/page/texts.js";
import { chooseOne, dueFields, dueOf, termsFields, termsOf } from "./terms.js";

/** @param {ClassPage} page @param {Work} report */
export function workActions(page, report) {
  const { class: about, work, counts, reminded } = report;
  const count = counts.missing + counts.open + counts.started;
  const mayChange = !about.archived && !work.live;
  return [
    mayChange &&
      !reminded &&
      count > 0 &&
      button(t("class-remind", { count }), () => remind(page, report)),
    reminded && small(t("class-reminded")),
    h(
      "div",
      { class: "actions tight" },
      mayChange && button(t("class-edit"), () => edit(page, report)),
      !work.live && button(t("class-reuse"), () => reuse(page, work.id)),
      !about.archived && button(t("class-delete-work"), () => remove(page, work.id), "danger"),
    ),
  ];
}

/** @param {ClassPage} page @param {Work} report */
const remind = (page, { work }) =>
  confirmFirst(
    t("class-remind-question"),
    t("class-remind-detail"),
    t("send"),
    () => page.ask({ type: "remind", work: work.id }),
    "primary",
  );

/** @param {ClassPage} page @param {Work} report */
function edit(page, { class: { zone }, work, counts, pupils }) {
  /** @type {Submit} */
  const save = (fields) => page.ask({ type: "edit_work", work: work.id, terms: termsOf(fields) });
  openForm(
    t("class-edit"),
    t("save"),
    save,
    termsFields(zone, work, counts.missing + counts.open < pupils.length),
  );
}

/** @param {ClassPage} page @param {number} work */
async function reuse(page, work) {
  const { classes } = /** @type {Classes} */ ((await ask({ type: "classes" })).view);
  const taught = classes.filter((one) => one.teaches && !one.class.archived);
  const others = taught.map((one) => one.class).filter(({ id }) => id !== page.id);
  if (others.length === 0) return toast(t("class-no-other"));
  /** @type {ClassHeading | undefined} */
  let into;
  /** @type {Submit} */
  async function submit(fields) {
    const { made } = await ask({
      type: "class",
      id: fields.id,
      request: { type: "reuse", from: page.id, work, due: dueOf(fields) },
    });
    go(`?classes=${fields.id}&at=work&of=${made}`);
  }
  const select = chooseOne(
    t("class-reuse-in"),
    others,
    ({ value }) => (into = others.find(({ id }) => id === value)),
  );
  openDialog(t("class-reuse-title"), () =>
    form("stack", submit, select, dueFields(into?.zone), submitButton(t("class-set-it"))),
  );
}

/** @param {ClassPage} page @param {number} work */
const remove = (page, work) =>
  confirmFirst(
    t("class-delete-work-question"),
    t("class-delete-work-detail"),
    t("class-delete-yes"),
    async () => {
      await page.ask({ type: "delete_work", work });
      redirect(page.address());
    },
  );
