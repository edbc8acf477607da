// Making a challenge, and the list of those made.

/** @import { Challenges, Results } from "protocol" */
/** @import { Submit } from "../../../../web/page/parts/forms.js" */
/** @import { Screen } from "../../../../web/page/screen.js" */
import { ask } from "../../../../web/page/connection.js";
import { actions, h, link, muted, nameText, small } from "../../../../web/page/dom.js";
import { toggle } from "../../../../web/page/parts/choices.js";
import { form, submitButton, textField } from "../../../../web/page/parts/forms.js";
import { attemptRanking } from "../../../../web/page/parts/lists.js";
import { leadsTo, pageOf, panel } from "../../../../web/page/parts/page.js";
import { go } from "../../../../web/page/router.js";
import { notation, t } from "../../../../web/page/texts.js";
import { handChooser } from "../../../choosing/page/hand-chooser.js";
import { termsText } from "../../../sets/page/set.js";

const LAST_PAGE = 9999;

/** @param {Screen} screen */
export function open(screen) {
  // In the address, pages count from 1.
  const page = Math.min(Math.max(screen.number("page"), 1), LAST_PAGE) - 1;
  /** @type {ReturnType<typeof handChooser> | undefined} */
  let chooser;
  return pageOf(
    screen,
    t("challenges"),
    { type: "challenges", page },
    (/** @type {Challenges} */ made) => [
      made.page === 0 && makerForm((chooser ??= handChooser({ highest_card: made.highest_card }))),
      h("div", { class: "stack" }, list(made)),
    ],
  );
}

/** @param {ReturnType<typeof handChooser>} chooser */
function makerForm(chooser) {
  /** @type {Submit} */
  async function makeChallenge({ title, timed }) {
    const terms = { title: title.trim() || null, timed: Boolean(timed) };
    const { made } = await ask({ type: "make_challenge", ...chooser.choice(), ...terms });
    go(`?at=results&id=${made}`);
  }
  return panel(
    t("new-challenge"),
    small(t("challenge-about")),
    form(
      "stack",
      makeChallenge,
      textField(t("pick-title"), "title", { required: false }),
      toggle(t("timed"), true, "timed"),
      chooser.draw(),
      submitButton(t("make-challenge")),
    ),
  );
}

/** @param {Challenges} answer */
function list({ challenges, page, has_older: hasOlder }) {
  return [
    h("h2", {}, t("your-challenges"), page > 0 && ` · ${t("pick-page", { page: page + 1 })}`),
    challenges.length === 0 ? muted(t("no-challenges")) : challenges.map(summary),
    actions(
      page > 0 && link(t("pick-newer"), `?at=challenges&page=${page}`),
      hasOlder && link(t("pick-older"), `?at=challenges&page=${page + 2}`),
    ),
  ];
}

/** @param {Results} challenge */
function summary(challenge) {
  const { id, title, made, attempts, more } = challenge;
  const about = `${notation(made)} · ${t("players", { count: attempts.length + more })}`;
  return panel(
    null,
    leadsTo(
      `?at=results&id=${id}`,
      h(
        "span",
        {},
        h("b", {}, title ? nameText(title) : termsText(challenge)),
        " ",
        title && small(termsText(challenge), " "),
        small(about),
      ),
    ),
    attempts.length > 0 && attemptRanking(attempts),
  );
}
