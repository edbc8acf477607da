// Telegram's start parameter for a room.

/** @import { Open } from "../../../../web/page/screen.js" */
import { redirect } from "../../../../web/page/router.js";

/** @type {Open} */
export const open = (screen) => redirect(`?room=${screen.text("r")}`);
