// Today's five.

/** @import { Open } from "../../../../web/page/screen.js" */
import { openSet } from "../set.js";

/** @type {Open} */
export const open = (screen) => openSet(screen, null);
