// Which of the class screens an address has. `?classes` lists them, and `?classes=<id>` is one.

/** @import { Screen, View } from "../router.js" */
import { takeCode } from "../parts/typed-code.js";
import { open as answers } from "./answers.js";
import { open as codes } from "./codes.js";
import { drawDesk } from "./desk.js";
import { open as gradebook } from "./gradebook.js";
import { open as invitation } from "./invitation.js";
import { open as list } from "./list.js";
import { open as own } from "./own-work.js";
import { ClassPage } from "./page.js";
import { open as progress } from "./progress.js";
import { open as pupils } from "./pupils.js";
import { open as setWork } from "./set-work.js";
import { open as settings } from "./settings.js";
import { drawTaught } from "./taught.js";
import { open as work } from "./work.js";

/** By the value of `at`. @type {Map<string | null, Screen>} */
const SCREENS = new Map(
  Object.entries({
    answers,
    codes,
    gradebook,
    own,
    progress,
    pupils,
    new: setWork,
    settings,
    work,
  }),
);

/** @param {View} view */
export function open(view) {
  const code = view.query.has("class") && (view.query.get("class") || takeCode());
  if (code) invitation(view, code);
  else if (!view.query.get("classes")) list(view);
  else (SCREENS.get(view.query.get("at")) ?? front)(view);
}

/** The server knows whether they teach it or are in it. @param {View} view */
function front(view) {
  const page = new ClassPage(view, { type: "open" });
  page.draws("class", (taught) => drawTaught(page, taught));
  page.draws("desk", (desk) => drawDesk(page, desk));
  view.on("class_news", (news) => news.class === page.id && page.refresh());
}
