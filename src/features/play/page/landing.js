// The screen that the address of a game opens, with the button that starts it.

/** @import { Games, ListedGame, Request } from "protocol" */
/** @import { Screen } from "../../../web/page/screen.js" */
import { button } from "../../../web/page/dom.js";
import { onFelt, shown, state } from "../../../web/page/parts/frame.js";
import { redirect } from "../../../web/page/router.js";
import { t } from "../../../web/page/texts.js";
import { start } from "./start.js";

/** @param {Screen} screen @param {(game: ListedGame) => boolean} isMeant */
export const showIfUnderWay = (screen, isMeant) =>
  screen.watch(
    { type: "games" },
    (/** @type {Games} */ { under_way: game }) => game && isMeant(game) && redirect("?at=game"),
  );

/** @param {Screen} screen @param {string} mode @param {Request} request */
export function landing(screen, mode, request) {
  const games = showIfUnderWay(screen, (game) => game.mode === mode);
  const begin = button(t("start"), () => start(request, redirect), "primary large");
  return () =>
    onFelt(
      t(`mode-${mode}`),
      shown(games, () => state("play", t(`help-${mode}`), begin)),
    );
}
