// The address of a game of work leads to its class, where the button to play it is.

/** @import { Open } from "../../../../web/page/screen.js" */
import { redirect } from "../../../../web/page/router.js";

/** @type {Open} */
export const open = (screen) =>
  redirect(`?classes=${screen.text("in") || screen.text("work").split("-")[1]}`);
