// Setting work: its terms, and its hands with a preview or else each pupil's next stage.

/** @import { Class, Desk } from "protocol" */
/** @import { Submit } from "../../../web/page/parts/forms.js" */
/** @import { Screen } from "../../../web/page/screen.js" */
import { choices } from "../../../web/page/parts/choices.js";
import { form, submitButton } from "../../../web/page/parts/forms.js";
import { panel } from "../../../web/page/parts/page.js";
import { redirect } from "../../../web/page/router.js";
import { t } from "../../../web/page/texts.js";
import { handChooser } from "../../choosing/page/hand-chooser.js";
import { drawDesk } from "./desk.js";
import { ClassPage } from "./page.js";
import { termsFields, termsOf } from "./terms.js";

/** @param {Screen} screen */
export function openSetWork(screen) {
  const page = new ClassPage(screen);
  /** @type {ReturnType<typeof handChooser>} */
  let chooser;
  let isStage = false;
  /** @type {Submit} */
  async function setWork(fields) {
    const { made } = await page.ask({
      type: "set_work",
      terms: termsOf(fields),
      choice: isStage ? null : chooser.choice(),
    });
    redirect(page.address("work", { of: Number(made) }));
  }
  return page.showing({ type: "open" }, (/** @type {Class | Desk} */ view) => {
    if (view.type === "Desk") return drawDesk(page, view);
    chooser ??= handChooser({ preset: view.preset });
    const kind = choices(
      { name: "kind", label: t("class-work-kind"), about: isStage ? t("class-stage-about") : "" },
      [false, true].map((one) => [one, t(one ? "next-stage" : "class-work-hands")]),
      isStage,
      (one) => (isStage = one),
    );
    const work = { next_stage: isStage, every_way: chooser.choice().every_way };
    const fields = [
      panel(null, termsFields(view.class.zone, work)),
      panel(null, kind, !isStage && chooser.draw({ ways: true })),
    ];
    const body = form("stack", setWork, fields, submitButton(t("class-set-it"), "primary large"));
    return { names: [t("class-set-work"), view.class.name], body };
  });
}
