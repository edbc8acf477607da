// Setting work: its terms, and its hands with a preview.

/** @import { Class, Desk } from "protocol" */
/** @import { Submit } from "../../../web/page/parts/forms.js" */
/** @import { Screen } from "../../../web/page/screen.js" */
import { form, submitButton } from "../../../web/page/parts/forms.js";
import { panel } from "../../../web/page/parts/page.js";
import { redirect } from "../../../web/page/router.js";
import { t } from "../../../web/page/texts.js";
import { handChooser } from "../../sets/page/hand-chooser.js";
import { drawDesk } from "./desk.js";
import { ClassPage } from "./page.js";
import { termsFields, termsOf } from "./terms.js";

/** @param {Screen} screen */
export function openSetWork(screen) {
  const [page, chooser] = [new ClassPage(screen), handChooser()];
  /** @type {Submit} */
  async function setWork(fields) {
    const { made } = await page.ask({
      type: "set_work",
      terms: termsOf(fields),
      choice: chooser.choice(),
    });
    redirect(page.address("work", { of: Number(made) }));
  }
  return page.showing({ type: "open" }, (/** @type {Class | Desk} */ view) => {
    if (view.type === "Desk") return drawDesk(page, view);
    const fields = [panel(null, termsFields(view.class.zone)), panel(null, chooser.draw())];
    const body = form("stack", setWork, fields, submitButton(t("class-set-it"), "primary large"));
    return { names: [t("class-set-work"), view.class.name], body };
  });
}
