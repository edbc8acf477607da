// One pupil's answers to one piece of work, and giving them another go.

/** @import { PupilAnswers, ReviewedHand } from "../protocol.js" */
/** @import { View } from "../router.js" */
import { button, h, sumText } from "../dom.js";
import { smallHand } from "../parts/card.js";
import { squares } from "../parts/lists.js";
import { panel } from "../parts/page.js";
import { squareOf } from "../parts/review.js";
import { duration, t } from "../texts.js";
import { askingDialog } from "./forms.js";
import { dueText, scoreText, statusTag } from "./marks.js";
import { ClassPage, idIn, note, rows } from "./page.js";

/** @param {View} view */
export function open(view) {
  const [work, pupil] = [idIn(view, "of"), idIn(view, "pupil")];
  const page = new ClassPage(view, { type: "answers", work, pupil });
  page.draws(
    "answers",
    (answers) => draw(page, answers),
    (answers) => answers.work.id === work && answers.pupil.id === pupil,
  );
}

/** @param {ClassPage} page @param {PupilAnswers} answers */
function draw(page, { class: about, work, pupil, mark, hands }) {
  const reopen = () =>
    askingDialog(
      page.view,
      t("class-reopen"),
      {
        action: t("class-reopen-yes"),
        message: () => page.message({ type: "reopen", work: work.id, pupil: pupil.id }),
        answers: ["work"],
        done: () => page.refresh(),
      },
      h(
        "p",
        {},
        t(
          ["missing", "started"].includes(mark.status) ? "class-reopen-late" : "class-reopen-again",
        ),
      ),
    );
  const isOpen = mark.reopened || mark.status === "open";
  const progress = `./${page.address("progress", { pupil: pupil.id })}`;
  page.setTitle(pupil.name, work.title);
  return [
    panel(
      null,
      h(
        "div",
        { class: "spread" },
        h("span", {}, statusTag(mark), h("small", {}, dueText(work))),
        scoreText(work, mark),
      ),
      mark.status === "erased" && note(t("class-erased-note")),
      h(
        "div",
        { class: "actions" },
        !isOpen && !work.live && !about.archived && button(t("class-reopen"), reopen),
        h("a", { class: "button", href: progress }, t("class-progress")),
      ),
    ),
    hands.length > 0 && panel(t("class-answers"), rows(hands.map(row))),
  ];
}

/** @param {ReviewedHand} hand */
const row = (hand) =>
  h(
    "div",
    { class: "answer" },
    squares([squareOf(hand)]),
    smallHand(hand.values),
    h("span", { class: "muted" }, hand.solved ? duration(hand.ms) : t("square-missed")),
    hand.answer && h("b", {}, sumText(hand.answer)),
  );
