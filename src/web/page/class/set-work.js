// Setting work: its terms, and its hands with a preview.

/** @import { View } from "../router.js" */
import { handChooser } from "../parts/hand-chooser.js";
import { panel } from "../parts/page.js";
import { redirect } from "../router.js";
import { t } from "../texts.js";
import { askingForm } from "./forms.js";
import { ClassPage } from "./page.js";
import { termsFields } from "./terms.js";

/** @param {View} view */
export function open(view) {
  const page = new ClassPage(view, { type: "open" });
  /** It is made once, since the class may change while it is filled in. @type {HTMLElement | undefined} */
  let form;
  page.draws("class", ({ class: { name, zone } }) => {
    page.setTitle(t("class-set-work"), name);
    return (form ??= workForm(page, zone));
  });
  page.draws("desk", () => void redirect(page.address()));
}

/** @param {ClassPage} page @param {string} zone */
function workForm(page, zone) {
  const [terms, chooser] = [termsFields(zone), handChooser(page.view)];
  return askingForm(
    page.view,
    {
      action: t("class-set-it"),
      look: "primary large",
      async message() {
        const choice = await chooser.choice();
        return choice && page.message({ type: "set_work", terms: terms.value(), choice });
      },
      answers: ["work"],
      done: ({ work }) => redirect(page.address("work", { of: work.id })),
    },
    panel(null, terms.fields),
    panel(null, chooser.element),
  );
}
