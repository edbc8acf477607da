// The roster: pasting names into it, and what can be done about one pupil.

/** @import { Pupils, RosterRow } from "protocol" */
/** @import { Child } from "../../../web/page/dom.js" */
/** @import { Submit } from "../../../web/page/parts/forms.js" */
/** @import { Screen } from "../../../web/page/screen.js" */
import { actions, button, h, link, nameText, small } from "../../../web/page/dom.js";
import { openForm, selectField, textField } from "../../../web/page/parts/forms.js";
import { iconButton, openDialog } from "../../../web/page/parts/frame.js";
import { icon } from "../../../web/page/parts/icons.js";
import { panel } from "../../../web/page/parts/page.js";
import { phrase, t } from "../../../web/page/texts.js";
import { secret } from "./inviting.js";
import { schoolId, stageTag } from "./marks.js";
import { ClassPage, linkRow, rows } from "./page.js";
import { pastePanel } from "./paste.js";
import { chooseOne } from "./terms.js";

/** @param {Screen} screen */
export function openPupils(screen) {
  const page = new ClassPage(screen);
  const paste = pastePanel(page);
  return page.showing({ type: "pupils" }, (/** @type {Pupils} */ view) => draw(page, view, paste));
}

/** @param {ClassPage} page @param {Pupils} roster @param {() => Child} paste */
function draw(page, { class: about, pupils, undoable }, paste) {
  const row = (/** @type {RosterRow} */ one) => [
    linkRow(
      page.address("progress", { pupil: one.pupil.id }),
      [nameText(one.pupil.name), schoolId(one.pupil)],
      [
        t(
          one.on_telegram
            ? "class-on-telegram"
            : one.has_joined
              ? "class-joined"
              : "class-not-joined",
        ),
        " ",
        stageTag(one.standing),
      ],
    ),
    !about.archived &&
      iconButton("more", t("class-manage", { name: one.pupil.name }), () =>
        manage(page, one, pupils),
      ),
  ];
  const print = link([icon("print"), t("class-personal-codes")], page.address("codes"));
  const body = [
    page.tabs(about),
    !about.archived && pupils.map((one) => matchOffer(page, one)),
    pupils.length > 0 &&
      panel(
        t("class-pupil-count", { count: pupils.length }),
        !about.archived &&
          actions(
            print,
            undoable > 0 &&
              button(t("class-undo-paste", { count: undoable }), () =>
                page.ask({ type: "undo_paste" }),
              ),
          ),
        rows(pupils.map(row)),
      ),
    !about.archived && paste(),
  ];
  return { body };
}

/** The pupil's own comes first. @param {number} own @returns {[number, string][]} */
const extraTimes = (own) =>
  [...new Set([own, 0, 25, 50, 100])].map((percent) => [
    percent,
    t(percent ? "class-extra-percent" : "class-extra-none", { percent }),
  ]);

/** For one who joined under the name of another row. @param {ClassPage} page @param {RosterRow} row */
const matchOffer = (page, { pupil: { id, name }, may_be: into }) =>
  into !== null &&
  panel(
    null,
    h("p", {}, phrase("class-match", { name: h("b", {}, nameText(name)) })),
    actions(
      button(t("class-same-pupil"), () => page.ask({ type: "merge", from: id, into }), "primary"),
      button(t("class-other-pupil"), () => page.ask({ type: "keep_apart", pupil: id })),
    ),
  );

/** @param {ClassPage} page @param {RosterRow} row @param {RosterRow[]} all */
function manage(page, { pupil: { id: pupil, name }, code, extra_time: extra }, all) {
  const others = all.map((one) => one.pupil).filter(({ id }) => id !== pupil);
  async function reset() {
    await page.ask({ type: "reset_code", pupil });
    const { pupils } = /** @type {Pupils} */ ((await page.ask({ type: "pupils" })).view);
    const row = pupils.find((one) => one.pupil.id === pupil);
    if (row) manage(page, row, pupils);
  }
  openDialog(nameText(name), (close) => {
    /**
     * A button for one change, with the dialog that asks about it.
     * @param {string} key @param {Submit} change @param {Child} [input]
     */
    function offer(key, change, input, look = "") {
      const fields = [h("p", {}, t(`class-${key}-detail`)), input];
      const askFirst = () => {
        close();
        openForm(nameText(name), t(`class-${key}`), change, fields, look || "primary");
      };
      return button(t(`class-${key}`), askFirst, look);
    }
    const into = chooseOne(t("class-merge-into"), others);
    return [
      h("div", {}, small(t("class-personal-code")), secret(code)),
      offer(
        "rename",
        ({ name }) => page.ask({ type: "rename_pupil", pupil, name }),
        textField(t("name"), "name", { value: name, autofocus: true }),
      ),
      offer(
        "extra-time",
        ({ percent }) => page.ask({ type: "give_extra_time", pupil, percent: Number(percent) }),
        selectField(t("class-extra-time"), { name: "percent" }, extraTimes(extra)),
      ),
      offer("reset", reset),
      others.length > 0 &&
        offer(
          "merge",
          ({ id }) => page.ask({ type: "merge", from: pupil, into: Number(id) }),
          into,
        ),
      offer("remove", () => page.ask({ type: "remove_pupil", pupil }), null, "danger"),
    ];
  });
}
