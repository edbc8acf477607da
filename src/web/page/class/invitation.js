// What a code would make of the player, and what their teachers would then see.

/** @import { ClassInvitation } from "../protocol.js" */
/** @import { View } from "../router.js" */
import { becomePupil, player, send } from "../connection.js";
import { button, fill, h, nameText } from "../dom.js";
import { toggle } from "../parts/choices.js";
import { loading, state } from "../parts/frame.js";
import { nameField } from "../parts/name.js";
import { panel, showPage } from "../parts/page.js";
import { redirect } from "../router.js";
import { isolated, phrase, t } from "../texts.js";
import { askingForm } from "./forms.js";
import { note } from "./page.js";

/** @param {View} view @param {string} typed */
export function open(view, typed) {
  const code = typed.slice(0, 100);
  const body = h("div", { class: "stack" }, loading());
  let isAnswered = false;
  showPage(view, t("class-joining"), body);

  view.onNotice = (text) => {
    isAnswered = true;
    const another = button(t("another-code"), () => redirect("?classes"), "primary");
    fill(body, state("info", text, another));
  };
  view.on("class_invitation", (invitation) => {
    if (!isAnswered) fill(body, panel(null, offer(view, code, invitation)));
    isAnswered = true;
  });
  for (const type of /** @type {const} */ (["class", "desk"]))
    view.on(type, (entered) => redirect(`?classes=${entered.class.id}`));
  view.whenReady(() => isAnswered || send({ type: "class_code", code }));
}

/** @param {View} view @param {string} code @param {ClassInvitation} invitation */
function offer(view, code, { as_teacher: asTeacher, class_name: className, teachers, pupil }) {
  const isGuest = player?.guest !== false;
  const name = nameField(t(asTeacher ? "class-teacher-name" : "your-name"), player?.name ?? "");
  const needsName = pupil === null && (isGuest || !asTeacher);
  let stays = false;
  return askingForm(
    view,
    {
      action: t(asTeacher ? "class-join-teacher" : pupil === null ? "class-join" : "class-is-me"),
      message() {
        const given = needsName ? name.input.value : null;
        if (asTeacher && given) send({ type: "rename", name: given });
        return { type: "join_class", code, name: given, ends_when_idle: !stays };
      },
      answers: ["pupil_session"],
      done(session) {
        becomePupil(session.token, stays);
        redirect(`?classes=${session.class}`);
      },
    },
    h(
      "h2",
      { class: "headline" },
      nameText(className),
      " ",
      teachers.length > 0 &&
        h(
          "small",
          {},
          phrase("class-taught-by", {
            names: teachers.map(isolated).join(t("class-between-names")),
          }),
        ),
    ),
    pupil !== null && h("p", {}, phrase("class-code-is-of", { name: h("b", {}, nameText(pupil)) })),
    note(t(asTeacher ? "class-teacher-notice" : "class-pupil-notice")),
    needsName && name.element,
    pupil !== null &&
      isGuest && [
        toggle(t("class-stay"), stays, (on) => (stays = on)),
        h("small", {}, t("class-stay-about")),
      ],
  );
}
