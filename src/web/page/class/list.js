// The player's classes, and the ways to another: a code, or making one.

/** @import { ListedClass } from "../protocol.js" */
/** @import { View } from "../router.js" */
import { isByPersonalCode, player, send } from "../connection.js";
import { button, form, h, nameText } from "../dom.js";
import { nameField } from "../parts/name.js";
import { answerTo, panel, showPage } from "../parts/page.js";
import { openCode } from "../parts/typed-code.js";
import { go } from "../router.js";
import { t } from "../texts.js";
import { signOutPanel } from "./desk.js";
import { askingDialog, textField } from "./forms.js";
import { showKey } from "./inviting.js";
import { linkRow, rows } from "./page.js";

/** @param {View} view */
export function open(view) {
  const own = answerTo(view, { type: "classes" }, "classes", ({ classes }) => [
    listPanel(t("class-yours"), classes, false),
    listPanel(t("class-archive"), classes, true),
  ]);
  own.classList.add("if-any");
  const teach = panel(
    t("class-for-teachers"),
    h("p", { class: "muted" }, t("class-pitch")),
    button(t("class-make"), () => make(view)),
  );
  showPage(view, t("home-classes"), own, codePanel(), isByPersonalCode() ? signOutPanel() : teach);
}

/** @param {string} title @param {ListedClass[]} classes @param {boolean} archived */
function listPanel(title, classes, archived) {
  const row = (/** @type {ListedClass} */ { class: { id, name }, teaches, to_do: count }) =>
    linkRow(
      `?classes=${id}`,
      nameText(name),
      teaches ? t("class-you-teach") : t("class-to-do-count", { count }),
    );
  const shown = classes.filter((one) => one.class.archived === archived);
  return shown.length > 0 && panel(title, rows(shown.map(row)));
}

function codePanel() {
  const { input, element } = textField(t("class-code"), {
    class: "typed-code",
    dir: "ltr",
    maxlength: 200,
    autocapitalize: "characters",
    spellcheck: "false",
  });
  // A pasted link serves too.
  const typed = () => /(?:class=|start=k_)([\w-]+)/.exec(input.value)?.[1] ?? input.value;
  return panel(
    t("class-have-code"),
    h("small", {}, t("class-code-about")),
    form(
      { class: "inline-form" },
      () => openCode(typed()),
      element,
      h("button", { class: "button primary" }, t("go-on")),
    ),
  );
}

/** @param {View} view */
function make(view) {
  const name = textField(t("class-name"), { autofocus: true });
  const teacher = nameField(t("class-teacher-name"), player?.name ?? "");
  const isGuest = player?.guest !== false;
  askingDialog(
    view,
    t("class-make"),
    {
      action: t("class-make-yes"),
      message() {
        if (isGuest) send({ type: "rename", name: teacher.input.value });
        const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
        return { type: "make_class", name: name.input.value, zone };
      },
      answers: [isGuest ? "class_key" : "class"],
      done(made) {
        const enter = () => go(`?classes=${made.class.id}`);
        if (made.type === "class") enter();
        else showKey(made).addEventListener("close", () => view.signal.aborted || enter());
      },
    },
    name.element,
    isGuest && teacher.element,
  );
}
