// Setting work: its terms, and its hands with a preview or else each pupil's next stage.

/** @import { Class, Desk, Pupils } from "protocol" */
/** @import { Submit } from "../../../web/page/parts/forms.js" */
/** @import { Screen, Watched } from "../../../web/page/screen.js" */
import { player } from "../../../web/page/connection.js";
import { h } from "../../../web/page/dom.js";
import { choices, toggle } from "../../../web/page/parts/choices.js";
import { form, submitButton } from "../../../web/page/parts/forms.js";
import { panel } from "../../../web/page/parts/page.js";
import { isOnlyOnThisNetwork } from "../../../web/page/parts/share.js";
import { redirect } from "../../../web/page/router.js";
import { t } from "../../../web/page/texts.js";
import { handChooser } from "../../choosing/page/hand-chooser.js";
import { drawDesk } from "./desk.js";
import { ClassPage, note } from "./page.js";
import { termsFields, termsOf } from "./terms.js";

/** @param {Screen} screen */
export function openSetWork(screen) {
  const page = new ClassPage(screen);
  /** @type {ReturnType<typeof handChooser>} */
  let chooser;
  let isStage = false;
  /** Read once the work is for some only. @type {Watched<Pupils> | undefined} */
  let roster;
  /** @type {Set<number> | null} */
  let some = null;

  /** @param {boolean} isForSome */
  function chooseAudience(isForSome) {
    some = isForSome ? new Set() : null;
    roster ??= screen.watch(page.request({ type: "pupils" }));
  }

  const audience = () => [
    choices(
      { name: "audience", label: t("class-for-whom") },
      [false, true].map((one) => [one, t(one ? "class-for-some" : "class-for-all")]),
      some !== null,
      chooseAudience,
    ),
    some &&
      h(
        "div",
        {},
        roster?.view?.pupils.map(({ pupil: { id, name, school_id: own } }) =>
          toggle(own ? `${name} · ${own}` : name, Boolean(some?.has(id)), (on) =>
            on ? some?.add(id) : some?.delete(id),
          ),
        ),
      ),
  ];
  /** @type {Submit} */
  async function setWork(fields) {
    const { made } = await page.ask({
      type: "set_work",
      terms: termsOf(fields),
      choice: isStage ? null : chooser.choice(),
      pupils: some && [...some],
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
      !player?.bot && isOnlyOnThisNetwork() && note(t("nearby-not-from-home")),
      panel(null, termsFields(view.class.zone, work)),
      panel(null, kind, !isStage && chooser.draw({ ways: true })),
      panel(null, audience()),
    ];
    const body = form("stack", setWork, fields, submitButton(t("class-set-it"), "primary large"));
    return { names: [t("class-set-work"), view.class.name], body };
  });
}
