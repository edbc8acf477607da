// The way into practice.

/** @import { Open } from "../../../../web/page/screen.js" */
import { landing } from "../landing.js";

/** @type {Open} */
export const open = (screen) => landing(screen, "practice", { type: "practice" });
