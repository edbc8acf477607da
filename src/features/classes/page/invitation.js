// What a code would make of the player, and what their teachers would then see.

/** @import { Class, ClassInvitation, Desk, PupilSession } from "protocol" */
/** @import { Reply } from "../../../web/page/connection.js" */
/** @import { Submit } from "../../../web/page/parts/forms.js" */
/** @import { Screen } from "../../../web/page/screen.js" */
import { ask, changePlayer, player } from "../../../web/page/connection.js";
import { button, h, nameText, small } from "../../../web/page/dom.js";
import { toggle } from "../../../web/page/parts/choices.js";
import { form, submitButton } from "../../../web/page/parts/forms.js";
import { shown } from "../../../web/page/parts/frame.js";
import { nameField, rename } from "../../../web/page/parts/name.js";
import { page, panel } from "../../../web/page/parts/page.js";
import { redirect } from "../../../web/page/router.js";
import { isolated, phrase, t } from "../../../web/page/texts.js";
import { note } from "./page.js";

/** @param {Screen} screen @param {string} code */
export function openInvitation(screen, code) {
  /** One who is in the class already goes there. @param {ClassInvitation | Class | Desk} view */
  const enter = (view) => "class" in view && redirect(`?classes=${view.class.id}`);
  const answer = screen.askOnce({ type: "class_code", code }, enter);
  const another = button(t("another-code"), () => redirect("?classes"), "primary");
  return () =>
    page(
      t("class-joining"),
      shown(answer, (view) => !("class" in view) && panel(null, joinForm(code, view)), another),
    );
}

/** @param {string} code @param {ClassInvitation} invitation */
function joinForm(
  code,
  { as_teacher: asTeacher, is_key: isKey, class_name: className, teachers, pupil },
) {
  const isGuest = player?.guest !== false;
  /** @type {Submit} */
  async function join({ name, stays }) {
    if (asTeacher && name) await rename(name);
    const request = { code, name: name ?? null, ends_when_idle: !stays };
    const { view, made } = /** @type {Reply<PupilSession | undefined>} */ (
      await ask({ type: "join_class", ...request })
    );
    if (view?.type === "PupilSession") changePlayer(view.token, Boolean(stays));
    redirect(`?classes=${made}`);
  }
  return form(
    "stack",
    join,
    h(
      "h2",
      { class: "headline" },
      nameText(className),
      " ",
      teachers.length > 0 &&
        small(
          phrase("class-taught-by", {
            names: teachers.map(isolated).join(t("class-between-names")),
          }),
        ),
    ),
    pupil !== null && h("p", {}, phrase("class-code-is-of", { name: h("b", {}, nameText(pupil)) })),
    note(t(asTeacher ? "class-teacher-notice" : "class-pupil-notice")),
    pupil === null &&
      ((isGuest && !isKey) || !asTeacher) &&
      nameField(t(asTeacher ? "class-teacher-name" : "your-name")),
    pupil !== null &&
      isGuest && [toggle(t("class-stay"), false, "stays"), small(t("class-stay-about"))],
    submitButton(
      t(asTeacher ? "class-join-teacher" : pupil === null ? "class-join" : "class-is-me"),
    ),
  );
}
