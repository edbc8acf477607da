// A pupil's own go at a piece of work, which is also where their game ends.

/** @import { OwnWork } from "protocol" */
/** @import { Screen } from "../../../web/page/screen.js" */
import { actions, button, muted } from "../../../web/page/dom.js";
import { squares } from "../../../web/page/parts/lists.js";
import { banner, bigNumber } from "../../../web/page/parts/page.js";
import { reviewPanel, squareOf } from "../../../web/page/parts/review.js";
import { redirect } from "../../../web/page/router.js";
import { isByPersonalCode } from "../../../web/page/session.js";
import { t } from "../../../web/page/texts.js";
import { playButton, signOutPanel } from "./desk.js";
import { boardPanel, dueText, stageTag, statusTag } from "./marks.js";
import { ClassPage, note } from "./page.js";

/** @param {Screen} screen */
export function openOwnWork(screen) {
  const page = new ClassPage(screen);
  return page.showing(
    { type: "review", work: screen.number("of") },
    (/** @type {OwnWork} */ view) => draw(page, view),
  );
}

/** @param {ClassPage} page @param {OwnWork} own */
function draw(page, { class: about, work, mark, stage, hands, held, board }) {
  const body = [
    banner(
      mark.solved !== null && bigNumber(`${mark.solved}/${work.out_of}`, t("figure-solved")),
      squares(hands.map(squareOf)),
      stageTag(stage),
      muted(statusTag(mark), " ", dueText(work)),
      actions(
        mark.to_do && !about.archived && playButton(page, work, mark),
        button(t("back-to-class"), () => redirect(page.address()), mark.to_do ? "" : "primary"),
      ),
    ),
    isByPersonalCode() && signOutPanel(),
    held && note(t("class-held-note")),
    reviewPanel(hands),
    boardPanel(board),
  ];
  return { names: [work.title, about.name], body };
}
