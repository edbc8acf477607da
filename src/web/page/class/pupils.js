// The roster: pasting names into it, and what can be done about one pupil.

/** @import { ClassRequest, Pupils, RosterRow } from "../protocol.js" */
/** @import { Child } from "../dom.js" */
/** @import { View } from "../router.js" */
import { button, h, nameText } from "../dom.js";
import { iconButton, openDialog, toast } from "../parts/frame.js";
import { icon } from "../parts/icons.js";
import { panel } from "../parts/page.js";
import { t } from "../texts.js";
import { askingDialog, askingForm, labelled, selectField, textField } from "./forms.js";
import { ClassPage, linkRow, rows } from "./page.js";

/** @param {View} view */
export function open(view) {
  const page = new ClassPage(view, { type: "pupils" });
  page.draws("pupils", (roster) => draw(page, roster, paste));
  page.follow();
  // It outlasts each drawing, and so does what has been typed into it.
  const paste = pasteForm(page);
}

/** @param {ClassPage} page @param {Pupils} roster @param {HTMLElement} paste */
function draw(page, { class: about, pupils }, paste) {
  const row = (/** @type {RosterRow} */ one) => [
    linkRow(page.address("progress", { pupil: one.pupil.id }), nameText(one.pupil.name), [
      t(
        one.on_telegram
          ? "class-on-telegram"
          : one.has_joined
            ? "class-joined"
            : "class-not-joined",
      ),
    ]),
    !about.archived &&
      iconButton("more", t("class-manage", { name: one.pupil.name }), () =>
        manage(page, one, pupils),
      ),
  ];
  const print = h("a", { class: "button", href: `./${page.address("codes")}` }, [
    icon("print"),
    t("class-personal-codes"),
  ]);
  return [
    ...page.tabs(about),
    pupils.length > 0 &&
      panel(
        t("class-pupil-count", { count: pupils.length }),
        !about.archived && print,
        rows(pupils.map(row)),
      ),
    !about.archived && paste,
  ];
}

/** @param {ClassPage} page */
function pasteForm(page) {
  const { input, element } = labelled(
    t("class-names"),
    h("textarea", { id: "names", rows: 6, required: true, dir: "auto", spellcheck: "false" }),
  );
  const form = askingForm(
    page.view,
    {
      action: t("class-add"),
      message: () => page.message({ type: "add_pupils", names: input.value }),
      answers: ["pupils"],
      done({ pasted }) {
        if (!pasted) return;
        input.value = "";
        scrollTo(0, 0);
        toast(t("class-added", { added: pasted[0], known: pasted[1] }));
      },
    },
    element,
  );
  return panel(t("class-add-pupils"), h("small", {}, t("class-names-about")), form);
}

/** @param {ClassPage} page @param {RosterRow} row @param {RosterRow[]} all */
function manage(page, { pupil: { id: pupil, name }, code }, all) {
  /**
   * A button for one change, with the dialog that asks about it.
   * @param {string} key
   * @param {() => ClassRequest} change
   * @param {{ field?: Child, look?: string, done?: (roster: Pupils) => void }} more
   */
  const offer = (key, change, { field, look, done }) =>
    button(
      t(`class-${key}`),
      () => {
        dialog.close();
        const message = () => page.message(change());
        askingDialog(
          page.view,
          nameText(name),
          { action: t(`class-${key}`), look, message, answers: ["pupils"], done },
          h("p", {}, t(`class-${key}-detail`)),
          field,
        );
      },
      look,
    );
  const newName = textField(t("name"), { value: name, autofocus: true });
  const others = all.map((one) => one.pupil).filter(({ id }) => id !== pupil);
  const into = selectField(
    t("class-merge-into"),
    others.map(({ id, name }) => [id, name]),
  );
  /** @param {Pupils} roster */
  function showNewCode({ pupils }) {
    const row = pupils.find((one) => one.pupil.id === pupil);
    if (row) manage(page, row, pupils);
  }
  const dialog = openDialog(
    nameText(name),
    h(
      "div",
      {},
      h("small", {}, t("class-personal-code")),
      h("p", { class: "secret", dir: "ltr" }, code),
    ),
    offer("rename", () => ({ type: "rename_pupil", pupil, name: newName.input.value }), {
      field: newName.element,
    }),
    offer("reset", () => ({ type: "reset_code", pupil }), { done: showNewCode }),
    others.length > 0 &&
      offer("merge", () => ({ type: "merge", from: pupil, into: Number(into.input.value) }), {
        field: into.element,
      }),
    offer("remove", () => ({ type: "remove_pupil", pupil }), { look: "danger" }),
  );
}
