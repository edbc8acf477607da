// One pupil's answers to one piece of work, and giving them another go.

/** @import { Answers, Review } from "protocol" */
/** @import { Screen } from "../../../web/page/screen.js" */
import { actions, button, h, link, small, sumText } from "../../../web/page/dom.js";
import { confirmFirst } from "../../../web/page/parts/forms.js";
import { icon } from "../../../web/page/parts/icons.js";
import { squares } from "../../../web/page/parts/lists.js";
import { panel, spread } from "../../../web/page/parts/page.js";
import { outcomeOf, squareOf } from "../../../web/page/parts/review.js";
import { smallHand } from "../../../web/page/table/card.js";
import { t } from "../../../web/page/texts.js";
import { dueText, helpText, scoreText, statusTag } from "./marks.js";
import { ClassPage, note, rows } from "./page.js";

/** @param {Screen} screen */
export function openAnswers(screen) {
  const page = new ClassPage(screen);
  return page.showing(
    { type: "answers", work: screen.number("of"), pupil: screen.number("pupil") },
    (/** @type {Answers} */ view) => draw(page, view),
  );
}

/** @param {ClassPage} page @param {Answers} answers */
function draw(page, { class: about, work, pupil, mark, hands }) {
  const isLate = mark.status === "missing" || mark.status === "started";
  const reopen = () =>
    confirmFirst(
      t("class-reopen"),
      t(isLate ? "class-reopen-late" : "class-reopen-again"),
      t("class-reopen-yes"),
      () => page.ask({ type: "reopen", work: work.id, pupil: pupil.id }),
      "primary",
    );
  const isOpen = mark.reopened || mark.status === "open";
  const body = [
    panel(
      null,
      spread(h("span", {}, statusTag(mark), small(dueText(work))), scoreText(work, mark)),
      helpText(mark) && h("p", {}, helpText(mark)),
      mark.status === "erased" && note(t("class-erased-note")),
      actions(
        !isOpen && !work.live && !about.archived && button(t("class-reopen"), reopen),
        link(t("class-progress"), page.address("progress", { pupil: pupil.id })),
      ),
    ),
    hands.length > 0 && panel(t("class-answers"), rows(hands.map(row))),
  ];
  return { names: [pupil.name, work.title], body };
}

/** @param {Review[number]} hand */
const row = (hand) =>
  h(
    "div",
    { class: "answer" },
    squares([squareOf(hand)]),
    smallHand(hand),
    h("span", { class: "muted" }, outcomeOf(hand)),
    hand.answer && h("b", {}, sumText(hand.answer)),
    hand.wrong.map((sum) => h("p", { class: "bad" }, icon("times"), " ", sumText(sum))),
  );
