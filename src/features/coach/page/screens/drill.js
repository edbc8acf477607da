// The address of a drill leads to its lesson, whose button starts it.

/** @import { Open } from "../../../../web/page/screen.js" */
import { redirect } from "../../../../web/page/router.js";

/** @type {Open} */
export const open = (screen) => redirect(`?at=coach&stage=${screen.text("technique")}`);
