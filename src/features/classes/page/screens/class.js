// A code: from a link, or handed on by the screen that it was typed in, so that it stays out of the
// history of a shared computer.

/** @import { Screen } from "../../../../web/page/screen.js" */
import { openInvitation } from "../invitation.js";
import { openList } from "../list.js";

/** @param {Screen} screen */
export function open(screen) {
  const code = screen.text("class") || screen.handed;
  return code && typeof code === "string" ? openInvitation(screen, code) : openList(screen);
}
