// The way into a run.

/** @import { Open } from "../../../../web/page/screen.js" */
import { landing } from "../landing.js";

/** @type {Open} */
export const open = (screen) => landing(screen, "run", { type: "run", level: null });
