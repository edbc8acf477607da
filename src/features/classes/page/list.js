// The player's classes, and the ways to another: a code, or making one.

/** @import { Classes, ClassKey, ListedClass } from "protocol" */
/** @import { Reply } from "../../../web/page/connection.js" */
/** @import { Submit } from "../../../web/page/parts/forms.js" */
/** @import { Screen, Watched } from "../../../web/page/screen.js" */
import { ask, player } from "../../../web/page/connection.js";
import { actions, button, link, muted, nameText, small } from "../../../web/page/dom.js";
import { form, openForm, submitButton, textField } from "../../../web/page/parts/forms.js";
import { shown } from "../../../web/page/parts/frame.js";
import { nameField, rename } from "../../../web/page/parts/name.js";
import { page, panel } from "../../../web/page/parts/page.js";
import { go } from "../../../web/page/router.js";
import { isByPersonalCode } from "../../../web/page/session.js";
import { t } from "../../../web/page/texts.js";
import { signOutPanel } from "./desk.js";
import { showKey } from "./inviting.js";
import { linkRow, rows } from "./page.js";

/** @param {Screen} screen */
export function openList(screen) {
  /** @type {Watched<Classes>} */
  const own = screen.watch({ type: "classes" });
  /** @param {Classes} view */
  const lists = ({ classes }) => [
    listPanel(t("class-yours"), classes, false),
    listPanel(t("class-archive"), classes, true),
  ];
  const teach = panel(
    t("class-for-teachers"),
    muted(t("class-pitch")),
    actions(
      button(t("class-make"), () => makeClass(screen)),
      link(t("contests"), "?at=contests"),
    ),
  );
  return () =>
    page(
      t("home-classes"),
      shown(own, lists),
      codePanel(),
      isByPersonalCode() ? signOutPanel() : teach,
    );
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
  const input = textField(t("class-code"), "code", {
    class: "typed-code",
    dir: "ltr",
    maxlength: 200,
    autocapitalize: "characters",
    spellcheck: "false",
  });
  // A pasted link serves too.
  /** @type {Submit} */
  const open = ({ code }) => go("?class", /(?:class=|start=k_)([\w-]+)/.exec(code)?.[1] ?? code);
  return panel(
    t("class-have-code"),
    small(t("class-code-about")),
    form("inline-form", open, input, submitButton(t("go-on"))),
  );
}

/** @param {Screen} screen */
function makeClass(screen) {
  /** @type {Submit} */
  async function submit({ title, name }) {
    if (name) await rename(name);
    const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
    const { view, made } = /** @type {Reply<ClassKey | undefined>} */ (
      await ask({ type: "make_class", name: title, zone })
    );
    const enter = () => screen.signal.aborted || go(`?classes=${made}`);
    if (view?.type === "ClassKey") showKey(view).addEventListener("close", enter);
    else enter();
  }
  openForm(t("class-make"), t("class-make-yes"), submit, [
    textField(t("class-name"), "title", { autofocus: true }),
    player?.guest !== false && nameField(t("class-teacher-name")),
  ]);
}
