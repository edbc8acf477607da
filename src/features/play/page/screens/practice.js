// The way into practice: of the player's usual hands, of chosen ones, or of those in the address.

/** @import { Games } from "protocol" */
/** @import { Screen } from "../../../../web/page/screen.js" */

import { button, h, small } from "../../../../web/page/dom.js";
import { form, submitButton } from "../../../../web/page/parts/forms.js";
import { onFelt, shown, state } from "../../../../web/page/parts/frame.js";
import { offer, page, panel } from "../../../../web/page/parts/page.js";
import { redirect } from "../../../../web/page/router.js";
import { t } from "../../../../web/page/texts.js";
import { choicesIn } from "../../../choosing/page/address.js";
import { handChooser } from "../../../choosing/page/hand-chooser.js";
import { showIfUnderWay } from "../landing.js";
import { start } from "../start.js";

/** @param {Screen} screen */
export function open(screen) {
  const [title, [given]] = [t("mode-practice"), choicesIn(screen.query)];
  if (given) {
    const play = () => start({ type: "practice", choice: given }, redirect);
    const begin = button(t("start"), play, "primary large");
    return () => onFelt(title, state("play", t("hands", { hands: given.hands }), begin));
  }

  const games = showIfUnderWay(screen, (game) => game.mode === "practice");
  /** @type {ReturnType<typeof handChooser> | undefined} */
  let chooser;
  const play = () =>
    start(
      { type: "practice", choice: chooser?.isTouched() ? chooser.choice() : undefined },
      redirect,
    );
  const draw = (/** @type {Games} */ { practice }) => {
    const fields = (chooser ??= handChooser(practice)).draw({
      most: 0,
      ways: true,
      preview: false,
    });
    return form(
      "stack",
      play,
      panel(null, small(t("help-practice")), fields),
      offer("?at=paper", t("paper")),
      h("div", { class: "dock" }, submitButton(t("start"), "primary large")),
    );
  };
  return () => page(title, shown(games, draw));
}
