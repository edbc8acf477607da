// Telegram's start parameter for a duel.

/** @import { Open } from "../../../../web/page/screen.js" */
import { redirect } from "../../../../web/page/router.js";

/** @type {Open} */
export const open = (screen) => redirect(`?duel=${screen.text("d")}`);
