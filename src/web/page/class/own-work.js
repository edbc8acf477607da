// A pupil's own go at a piece of work, which is also where their game ends.

/** @import { OwnWork } from "../protocol.js" */
/** @import { View } from "../router.js" */
import { isByPersonalCode } from "../connection.js";
import { button, h } from "../dom.js";
import { squares } from "../parts/lists.js";
import { reviewPanel, squareOf } from "../parts/review.js";
import { redirect } from "../router.js";
import { t } from "../texts.js";
import { playLink, signOutPanel } from "./desk.js";
import { boardPanel, dueText, statusTag } from "./marks.js";
import { ClassPage, idIn, note } from "./page.js";

/** @param {View} view */
export function open(view) {
  const work = idIn(view, "of");
  const page = new ClassPage(view, { type: "review", work });
  page.draws(
    "own_work",
    (own) => draw(page, own),
    (own) => own.work.id === work,
  );
}

/** @param {ClassPage} page @param {OwnWork} own */
function draw(page, { class: about, work, mark, hands, held, board }) {
  page.setTitle(work.title, about.name);
  const score = h("span", { class: "big-number", dir: "ltr" }, `${mark.solved}/${work.hands}`);
  return [
    h(
      "section",
      { class: "result felt stack" },
      mark.solved !== null && h("h2", {}, score, " ", t("figure-solved")),
      squares(hands.map(squareOf)),
      h("p", { class: "muted" }, statusTag(mark), " ", dueText(work)),
      h(
        "div",
        { class: "actions" },
        mark.to_do && !about.archived && playLink(page, work, mark),
        button(t("back-to-class"), () => redirect(page.address()), mark.to_do ? "" : "primary"),
      ),
    ),
    isByPersonalCode() && signOutPanel(),
    held && note(t("class-held-note")),
    reviewPanel(hands),
    boardPanel(board),
  ];
}
