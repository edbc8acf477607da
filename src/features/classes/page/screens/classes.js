// Which of the class screens an address has. `?classes` lists them, and `?classes=<id>` is one.

/** @import { Class, Desk } from "protocol" */
/** @import { Open, Screen } from "../../../../web/page/screen.js" */
import { openAnswers } from "../answers.js";
import { openCodes } from "../codes.js";
import { drawDesk } from "../desk.js";
import { openGradebook } from "../gradebook.js";
import { openList } from "../list.js";
import { openOwnWork } from "../own-work.js";
import { ClassPage } from "../page.js";
import { openProgress } from "../progress.js";
import { openPupils } from "../pupils.js";
import { openReport } from "../report.js";
import { openSetWork } from "../set-work.js";
import { openSettings } from "../settings.js";
import { drawTaught } from "../taught.js";
import { openWork } from "../work.js";

/** By the value of `at`. @type {Map<string, Open>} */
const SCREENS = new Map([
  ["answers", openAnswers],
  ["codes", openCodes],
  ["gradebook", openGradebook],
  ["new", openSetWork],
  ["own", openOwnWork],
  ["progress", openProgress],
  ["pupils", openPupils],
  ["report", openReport],
  ["settings", openSettings],
  ["work", openWork],
]);

/** @type {Open} */
export const open = (screen) =>
  (screen.text("classes") ? (SCREENS.get(screen.text("at")) ?? openFront) : openList)(screen);

/** The server knows whether they teach it or are in it. @param {Screen} screen */
function openFront(screen) {
  const page = new ClassPage(screen);
  return page.showing({ type: "open" }, (/** @type {Class | Desk} */ view) =>
    view.type === "Class" ? drawTaught(page, view) : drawDesk(page, view),
  );
}
