// Telegram's start parameter for a challenge.

/** @import { Open } from "../../../../web/page/screen.js" */
import { redirect } from "../../../../web/page/router.js";

/** @type {Open} */
export const open = (screen) => redirect(`?challenge=${screen.text("c")}`);
