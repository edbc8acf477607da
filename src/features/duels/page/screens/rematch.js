// An older address, which leads to the duel with the button for its rematch.

/** @import { Open } from "../../../../web/page/screen.js" */
import { redirect } from "../../../../web/page/router.js";

/** @type {Open} */
export const open = (screen) => redirect(`?duel=${screen.text("id")}`);
