// A teacher's contests, and making one. With `for`, that class's teachers organise it.

/** @import { Contests } from "protocol" */
/** @import { Submit } from "../../../../web/page/parts/forms.js" */
/** @import { Screen, Watched } from "../../../../web/page/screen.js" */
import { ask } from "../../../../web/page/connection.js";
import { actions, button, h, link, muted, nameText, small } from "../../../../web/page/dom.js";
import { numberChoice, setter } from "../../../../web/page/parts/choices.js";
import { form, selectField, submitButton, textField } from "../../../../web/page/parts/forms.js";
import { shown } from "../../../../web/page/parts/frame.js";
import { page, panel } from "../../../../web/page/parts/page.js";
import { go } from "../../../../web/page/router.js";
import { t } from "../../../../web/page/texts.js";
import { handChooser } from "../../../choosing/page/hand-chooser.js";
import { presetNamed } from "../../../choosing/page/presets.js";
import { linkRow, rows } from "../../../classes/page/page.js";
import { closingText, termsFields, termsIn } from "../terms.js";

/** @param {Screen} screen */
export function open(screen) {
  /** @type {Watched<Contests>} */
  const own = screen.watch({ type: "contests" });
  const chooser = handChooser({ hands: 10, preset: presetNamed(screen.text("preset")) });
  const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  const state = { isMaking: false, seconds: 60 };

  /** @type {Submit} */
  async function make(fields) {
    const { title, home } = fields;
    const contest = {
      title,
      choice: chooser.choice(),
      seconds: state.seconds,
      terms: termsIn(fields),
      zone,
      home: home || null,
    };
    go(`?contest=${(await ask({ type: "make_contest", contest })).made}`);
  }

  /** @param {Contests} view */
  const making = ({ classes }) =>
    form(
      "stack",
      make,
      panel(
        null,
        textField(t("class-title"), "title", { autofocus: true }),
        termsFields({ zone, through: 8 }),
      ),
      // An organiser may have a class in it, so nobody sees the hands beforehand.
      panel(
        null,
        chooser.draw({ preview: false }),
        numberChoice(
          { name: "seconds", label: t("setting-seconds"), usual: [30, 60, 120], min: 5, max: 600 },
          state.seconds,
          setter(state, "seconds"),
        ),
      ),
      classes.length > 0 &&
        panel(
          null,
          selectField(t("contest-home"), { name: "home", value: screen.text("for") }, [
            ["", t("contest-home-none")],
            ...classes,
          ]),
          small(t("contest-home-about")),
        ),
      h("div", { class: "dock" }, submitButton(t("contest-make"), "primary large")),
    );

  /** @param {Contests} view */
  const list = ({ contests }) => [
    contests.length > 0 &&
      panel(
        null,
        rows(
          contests.map((one) =>
            linkRow(`?contest=${one.id}`, nameText(one.title), closingText(one)),
          ),
        ),
      ),
    panel(
      null,
      muted(t("contest-pitch")),
      actions(
        button(t("contest-make"), () => (state.isMaking = true), "primary"),
        link(t("class-have-code"), "?at=join"),
      ),
    ),
  ];

  return () => ({
    ...page(t("contests"), shown(own, state.isMaking ? making : list)),
    look: "school",
  });
}
