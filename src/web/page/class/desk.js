// A pupil's page of a class: their open work, their marks, and the board if it is on.

/** @import { Desk, Mark, Work } from "../protocol.js" */
/** @import { ClassPage } from "./page.js" */
import { isByPersonalCode, player } from "../connection.js";
import { button, h, nameText } from "../dom.js";
import { confirmFirst, request } from "../parts/frame.js";
import { icon } from "../parts/icons.js";
import { panel } from "../parts/page.js";
import { phrase, t } from "../texts.js";
import { boardPanel, dueText, scoreText, statusTag, termsText } from "./marks.js";
import { linkRow, note, rows } from "./page.js";

/** @param {ClassPage} page @param {Desk} desk */
export function drawDesk(page, { class: about, name, room, work, board }) {
  const isOpen = (/** @type {[Work, Mark]} */ [, mark]) => mark.to_do && !about.archived;
  const toDo = work.filter(isOpen).sort(([a], [b]) => (a.due ?? "9").localeCompare(b.due ?? "9"));
  const marked = work.filter((one) => !isOpen(one));
  const openRow = (/** @type {[Work, Mark]} */ [one, mark]) =>
    h(
      "div",
      { class: "spread" },
      h(
        "span",
        { class: "who" },
        h("b", {}, nameText(one.title)),
        h("small", { class: one.overdue && !mark.reopened && "bad" }, dueText(one)),
        h("small", {}, termsText(one), mark.reopened && statusTag(mark)),
      ),
      playLink(page, one, mark),
    );
  const markRow = (/** @type {[Work, Mark]} */ [one, mark]) =>
    linkRow(
      page.address("own", { of: one.id }),
      nameText(one.title),
      statusTag(mark),
      scoreText(one, mark),
    );
  page.setTitle(about.name, name);
  return [
    about.archived && note(t("class-archived-note")),
    room && liveLink(room, t("class-join-live")),
    panel(
      t("class-to-do"),
      toDo.length > 0 ? rows(toDo.map(openRow)) : h("p", { class: "muted" }, t("class-all-done")),
      button(t("refresh"), () => page.refresh()),
    ),
    player?.guest && signOutPanel(name),
    marked.length > 0 && panel(t("class-your-marks"), rows(marked.map(markRow))),
    boardPanel(board),
    h("small", { class: "aside" }, t("class-times-in", { zone: about.zone })),
  ];
}

/** @param {ClassPage} page @param {Work} work @param {Mark} mark */
export function playLink(page, work, { status, reopened }) {
  const label = t(status === "started" && !reopened ? "go-on" : "start");
  return h(
    "a",
    {
      class: "button primary",
      href: `./?work=${work.id}&in=${page.id}`,
      "aria-label": `${label}: ${work.title}`,
    },
    label,
  );
}

/** @param {string} room @param {string} label */
export const liveLink = (room, label) =>
  h("a", { class: "button live", href: `./?room=${room}` }, icon("screen"), label);

/** One who came by their personal code can come back by it, and is asked nothing. */
function signOut() {
  const leave = () => request({ type: "sign_out" });
  if (isByPersonalCode()) leave();
  else confirmFirst(t("sign-out-question"), t("class-sign-out-detail"), t("sign-out"), leave);
}

/** @param {string} [name] */
export const signOutPanel = (name) =>
  panel(
    name && phrase("class-signed-in-as", { name: nameText(name) }),
    h(
      "div",
      { class: "spread" },
      h("small", {}, t("class-sign-out-about")),
      button(t("sign-out"), signOut),
    ),
  );
