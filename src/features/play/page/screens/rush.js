// The way into a rush.

/** @import { Open } from "../../../../web/page/screen.js" */
import { landing } from "../landing.js";

/** @type {Open} */
export const open = (screen) => landing(screen, "rush", { type: "rush" });
