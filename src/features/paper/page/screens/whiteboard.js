// One big hand for a whole class. Nothing is scored, and only the teacher moves on.

/** @import { SheetHand } from "protocol" */
/** @import { Screen } from "../../../../web/page/screen.js" */
/** @import { talk } from "../../../../web/page/table/board.js" */

import { h, small, sumText } from "../../../../web/page/dom.js";
import { iconButton, topBar } from "../../../../web/page/parts/frame.js";
import { icon } from "../../../../web/page/parts/icons.js";
import { thoughtLine } from "../../../../web/page/parts/thought.js";
import { redirect, setAddress } from "../../../../web/page/router.js";
import { Board, tool } from "../../../../web/page/table/board.js";
import { clock } from "../../../../web/page/table/clock.js";
import { fromChat, phrase, t } from "../../../../web/page/texts.js";
import { presetNamed } from "../../../choosing/page/presets.js";
import { askForLists } from "../sheets.js";

/** The seconds that the clock's button goes round. */
const CLOCKS = [0, 60, 120, 30];

/** @param {Screen} screen */
export function open(screen) {
  const drawLists = askForLists(screen);
  if (!drawLists) return redirect("?at=paper");
  const title = t("paper-whiteboard");
  const board = new Board(screen.signal, { answer, tapsOnly: true });
  let number = Math.max(screen.number("hand"), 1);
  let seconds = 0;
  let clockStart = 0;
  /** How many of each have been shown or given for this hand. */
  let counts = { hints: 0, solutions: 0, answers: 0 };
  /** @type {Parameters<typeof talk> | null} */
  let said = null;

  /** A right one is written out, and the cards are laid out again for the next child. */
  function answer() {
    const [sum, { target }] = [board.solution, board.piles.goal];
    if (!sum) return;
    counts.answers++;
    say([icon("check"), phrase("guide-solved", { sum: sumText(sum), target })], "good");
  }

  /** @type {(...words: Parameters<typeof talk>) => void} */
  function say(...words) {
    said = words;
    board.remark(null);
  }

  /** @param {number} next */
  function turnTo(next) {
    [number, said, clockStart] = [next, null, performance.now()];
    counts = { hints: 0, solutions: 0, answers: 0 };
    screen.query.set("hand", String(next));
    setAddress(`?${screen.query}`);
  }

  const chooseAgain = () =>
    redirect(`?at=paper&kind=whiteboard&preset=${presetNamed(screen.text("preset"))}`);

  function setClock() {
    seconds = CLOCKS[(CLOCKS.indexOf(seconds) + 1) % CLOCKS.length];
    clockStart = performance.now();
  }

  /** @param {SheetHand} hand */
  function hint({ hints }) {
    const next = hints[Math.min(counts.hints++, hints.length - 1)];
    say(next ? [icon("hint"), fromChat(next)] : t("solution-held"));
  }

  /** @param {SheetHand} hand */
  function solution({ solutions }) {
    if (solutions.length === 0) return say(t("solution-held"));
    const [at, all] = [counts.solutions++ % solutions.length, solutions.length];
    const place = small(t("paper-solution-of", { number: at + 1, all }));
    say([place, " ", sumText(solutions[at].sum), " ", thoughtLine(solutions[at])]);
  }

  /** @param {SheetHand[]} hands */
  function draw(hands) {
    number = Math.min(number, hands.length);
    const hand = hands[number - 1];
    board.deal(`${number}/${counts.answers}`, hand);
    const tools = [
      tool("clock", t("paper-clock"), setClock, { "aria-pressed": String(seconds > 0) }),
      tool("hint", t("hint"), () => hint(hand)),
      tool("check", t("paper-solution"), () => solution(hand)),
      number < hands.length
        ? tool("forward", t("next-hand"), () => turnTo(number + 1))
        : tool("swap", t("paper-other-hands"), chooseAgain),
    ];
    return [
      topBar(
        [t("hand-of", { number, hands: hands.length }), " ", small(title)],
        number > 1 &&
          iconButton("undo", t("hand", { number: number - 1 }), () => turnTo(number - 1)),
      ),
      seconds > 0 && clock(clockStart + seconds * 1000, seconds * 1000),
      h("div", { class: "play" }, board.draw(said ?? [t("paper-how")], tools)),
    ];
  }

  const content = () => drawLists(([{ hands }]) => draw(hands));
  return () => ({ title, look: "felt fixed whiteboard", content: content() });
}
