// A pupil's page of a class: their open work, their marks, and the board if it is on.

/** @import { Desk, ListedWork, Mark } from "protocol" */
/** @import { ClassPage } from "./page.js" */
import { ask, player } from "../../../web/page/connection.js";
import { button, h, link, muted, nameText, small } from "../../../web/page/dom.js";
import { confirmFirst } from "../../../web/page/parts/forms.js";
import { icon } from "../../../web/page/parts/icons.js";
import { panel, spread } from "../../../web/page/parts/page.js";
import { redirect } from "../../../web/page/router.js";
import { isByPersonalCode } from "../../../web/page/session.js";
import { phrase, t } from "../../../web/page/texts.js";
import { start } from "../../play/page/start.js";
import { boardPanel, dueText, scoreText, statusTag, workTerms } from "./marks.js";
import { linkRow, note, rows } from "./page.js";

/** @param {ClassPage} page @param {Desk} desk */
export function drawDesk(page, { class: about, name, room, work, board }) {
  const isOpen = (/** @type {[ListedWork, Mark]} */ [, mark]) => mark.to_do && !about.archived;
  const toDo = work.filter(isOpen).sort(([a], [b]) => (a.due ?? "9").localeCompare(b.due ?? "9"));
  const marked = work.filter((one) => !isOpen(one));
  const openRow = (/** @type {[ListedWork, Mark]} */ [one, mark]) =>
    spread(
      h(
        "span",
        { class: "who" },
        h("b", {}, nameText(one.title)),
        h("small", { class: one.overdue && !mark.reopened && "bad" }, dueText(one)),
        small(workTerms(one), mark.reopened && statusTag(mark)),
      ),
      playButton(page, one, mark),
    );
  const markRow = (/** @type {[ListedWork, Mark]} */ [one, mark]) =>
    linkRow(
      page.address("own", { of: one.id }),
      nameText(one.title),
      statusTag(mark),
      scoreText(one, mark),
    );
  const body = [
    about.archived && note(t("class-archived-note")),
    room && liveLink(room, t("class-join-live")),
    panel(t("class-to-do"), toDo.length > 0 ? rows(toDo.map(openRow)) : muted(t("class-all-done"))),
    player?.guest && signOutPanel(name),
    marked.length > 0 && panel(t("class-your-marks"), rows(marked.map(markRow))),
    boardPanel(board),
    h("small", { class: "aside" }, t("class-times-in", { zone: about.zone })),
    // A personal code leads to nothing but its class.
    !isByPersonalCode() && button(t("class-leave"), () => leave(page), "danger"),
  ];
  return { names: [about.name, name], body };
}

/** @param {ClassPage} page @param {ListedWork} work @param {Mark} mark */
export function playButton(page, work, { status, reopened }) {
  const label = t(status === "started" && !reopened ? "go-on" : "start");
  const onclick = () => start(page.request({ type: "play", work: work.id }));
  return h(
    "button",
    { type: "button", class: "button primary", "aria-label": `${label}: ${work.title}`, onclick },
    label,
  );
}

/** @param {ClassPage} page */
const leave = (page) =>
  confirmFirst(t("class-leave"), t("class-leave-detail"), t("class-leave"), async () => {
    await page.ask({ type: "leave" });
    redirect("?classes");
  });

/** @param {string} room @param {string} label */
export const liveLink = (room, label) => link([icon("screen"), label], `?room=${room}`, "live");

/** One who came by their personal code can come back by it, and is asked nothing. */
function signOut() {
  const leave = () => ask({ type: "sign_out" });
  if (isByPersonalCode()) return leave();
  return confirmFirst(t("sign-out-question"), t("class-sign-out-detail"), t("sign-out"), leave);
}

/** @param {string} [name] */
export const signOutPanel = (name) =>
  panel(
    name && phrase("class-signed-in-as", { name: nameText(name) }),
    spread(small(t("class-sign-out-about")), button(t("sign-out"), signOut)),
  );
