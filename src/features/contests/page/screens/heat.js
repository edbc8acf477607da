// A contest's code, by which a teacher enters a heat.

/** @import { ContestInvitation } from "protocol" */
/** @import { Submit } from "../../../../web/page/parts/forms.js" */
/** @import { Screen, Watched } from "../../../../web/page/screen.js" */
import { ask } from "../../../../web/page/connection.js";
import { h, link, muted, nameText, small } from "../../../../web/page/dom.js";
import { form, selectField, submitButton, textField } from "../../../../web/page/parts/forms.js";
import { shown } from "../../../../web/page/parts/frame.js";
import { page, panel } from "../../../../web/page/parts/page.js";
import { redirect } from "../../../../web/page/router.js";
import { t } from "../../../../web/page/texts.js";
import { note } from "../../../classes/page/page.js";
import { closingText, termsText } from "../terms.js";

/** @param {Screen} screen */
export function open(screen) {
  const code = screen.text("heat");
  /** Empty for a group with no class. */
  let chosen = "";
  /** @type {Watched<ContestInvitation>} */
  const invitation = screen.askOnce(
    { type: "contest_code", code },
    ({ classes }) => (chosen = classes[0]?.[0] ?? ""),
  );

  /** @type {Submit} */
  async function enter({ name = "" }) {
    redirect(
      `?contest=${(await ask({ type: "enter_contest", code, class: chosen || null, name })).made}`,
    );
  }

  /** @param {ContestInvitation} view */
  const draw = ({ contest, classes, takes_part: takesPart }) => [
    panel(nameText(contest.title), h("p", {}, closingText(contest)), muted(termsText(contest))),
    contest.is_open &&
      panel(
        t("contest-enter"),
        form(
          "stack",
          enter,
          classes.length > 0 &&
            selectField(
              t("contest-who"),
              { value: chosen, onchange: ({ value }) => (chosen = value) },
              [...classes, ["", t("contest-group")]],
            ),
          !chosen && [textField(t("contest-group-name"), "name"), small(t("contest-group-about"))],
          note(t("contest-who-sees")),
          submitButton(t("contest-enter")),
        ),
      ),
    takesPart && link(t("back-to-contest"), `?contest=${contest.id}`),
  ];

  return () => ({
    ...page(t("contests"), shown(invitation, draw, link(t("another-code"), "?at=join", "primary"))),
    look: "school",
  });
}
