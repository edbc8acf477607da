// A challenge, for one who has its link.

/** @import { Open } from "../../../../web/page/screen.js" */
import { openSet } from "../../../sets/page/set.js";

/** @type {Open} */
export const open = (screen) => openSet(screen, screen.text("challenge"));
