// Starting a game. Only a button does, so that no address, Back or reload starts a clock.

/** @import { Hand, Idle, Move, Request, Result, Wrong } from "protocol" */
/** @import { Reply } from "../../../web/page/connection.js" */
import { ask, Refusal } from "../../../web/page/connection.js";
import { button } from "../../../web/page/dom.js";
import { form, submitButton } from "../../../web/page/parts/forms.js";
import { openDialog } from "../../../web/page/parts/frame.js";
import { defer } from "../../../web/page/parts/way-back.js";
import { go, redirect } from "../../../web/page/router.js";
import { t } from "../../../web/page/texts.js";

/**
 * @param {Request} request
 * @param {typeof go} [arrive] `redirect` from a screen that only leads to it.
 */
export async function start(request, arrive = go) {
  try {
    return await begin(request, arrive);
  } catch (error) {
    if (!(error instanceof Refusal && error.key === "busy")) throw error;
    offerToMakeWay(request, arrive);
  }
}

/**
 * A view comes in place of a game whose go has been had.
 * @param {Request} request @param {typeof go} arrive
 */
async function begin(request, arrive) {
  // Asked at once, so that the first hand takes one round trip.
  const [{ view }, game] = await Promise.all([ask(request), ask({ type: "game" })]);
  if (!view) arrive("?at=game", game.view);
  return view;
}

/** @param {Request} request @param {typeof go} arrive */
function offerToMakeWay(request, arrive) {
  function goBack() {
    if (arrive === redirect) defer(location.search);
    arrive("?at=game");
  }
  async function makeWay() {
    const { view } = /** @type {Reply<Hand | Result | Idle>} */ (await ask({ type: "game" }));
    if (view.type === "Hand") await move(view, { type: "stop" });
    await begin(request, arrive);
  }
  openDialog(t("busy"), () =>
    form(
      "stack",
      makeWay,
      button(t("continue"), goBack, "primary"),
      submitButton(t("busy-stop"), ""),
    ),
  );
}

/** @param {Hand} hand @param {Move} action @returns {Promise<Reply<Wrong | undefined>>} */
export const move = ({ game, hand }, action) => ask({ type: "move", game, hand, action });
