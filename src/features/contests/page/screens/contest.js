// One contest: its heats, its final and its table, or with `at=certificates` those.

/** @import { ContestPage, ContestVerb } from "protocol" */
/** @import { Screen, Watched } from "../../../../web/page/screen.js" */
import { ask } from "../../../../web/page/connection.js";
import { actions, button, h, link, muted, small, sumText } from "../../../../web/page/dom.js";
import { confirmFirst, openForm } from "../../../../web/page/parts/forms.js";
import { shown } from "../../../../web/page/parts/frame.js";
import { icon } from "../../../../web/page/parts/icons.js";
import { ranking, setScore } from "../../../../web/page/parts/lists.js";
import { page, panel, spread } from "../../../../web/page/parts/page.js";
import { copy, fileButtons, linksTo } from "../../../../web/page/parts/share.js";
import { redirect } from "../../../../web/page/router.js";
import { smallHand } from "../../../../web/page/table/card.js";
import { t } from "../../../../web/page/texts.js";
import { rows } from "../../../classes/page/page.js";
import { certificates } from "../certificates.js";
import { finalPanel } from "../final.js";
import { heatName, heatsPanel } from "../heats.js";
import { closingText, termsFields, termsIn, termsText } from "../terms.js";

/** @typedef {(request: ContestVerb) => Promise<{ made: string }>} Tell */

const ROWS_AT_ONCE = 50;

/** @param {Screen} screen */
export function open(screen) {
  const id = screen.text("contest");
  /** @type {Watched<ContestPage>} */
  const watched = screen.watch({ type: "contest", id, request: { type: "open" } });
  /** @type {Tell} */
  const tell = (request) => ask({ type: "contest", id, request });
  const state = { rows: ROWS_AT_ONCE, printsFor: "all" };
  const prints = screen.text("at") === "certificates";

  /** @param {ContestPage} view */
  const draw = (view) => [
    heading(view, tell),
    !view.contest.is_open && finalPanel(view, tell),
    heatsPanel(view, tell),
    tablePanel(view, state),
    handsPanel(view),
    view.code && settings(view, tell),
  ];
  const all = link(t("contests"), "?at=contests", "primary");
  return () => ({
    ...page(
      watched.view?.contest.title ?? t("contests"),
      shown(watched, (view) => (prints ? certificates(view, state) : draw(view)), all),
    ),
    look: prints ? "school printed" : "school",
  });
}

/** @param {ContestPage} view @param {Tell} tell */
function heading({ contest, code }, tell) {
  const close = () =>
    confirmFirst(
      t("contest-close"),
      t("contest-close-detail"),
      t("contest-close"),
      () => tell({ type: "close_heats" }),
      "primary",
    );
  return panel(
    closingText(contest),
    muted(termsText(contest)),
    code &&
      contest.is_open && [
        spread(
          h(
            "span",
            {},
            h("b", { class: "class-code", dir: "ltr" }, code),
            small(t("contest-code-about")),
          ),
          button(t("copy-link"), () => copy(linksTo(`?heat=${code}`).table)),
        ),
        actions(
          link([icon("plus"), t("contest-enter")], `?heat=${code}`),
          button(t("contest-close"), close),
        ),
      ],
  );
}

/** @param {ContestPage} view @param {{ rows: number }} state */
function tablePanel(view, state) {
  const { contest, code, pupils } = view;
  const shownRows = pupils.slice(0, state.rows).map((pupil, at) => ({
    rank: at + 1,
    place: pupil.place || at + 1,
    name: pupil.name,
    detail: [
      heatName(view, pupil),
      " ",
      pupil.is_finalist && h("span", { class: "tag" }, t("contest-finalist")),
    ],
    score: setScore(pupil.solved, pupil.ms),
  }));
  return (
    pupils.length > 0 &&
    panel(
      t("contest-table"),
      small(t(code || !contest.is_open ? "contest-table-about" : "contest-table-own")),
      ranking(shownRows),
      pupils.length > state.rows && button(t("contest-more"), () => (state.rows *= 4)),
      actions(
        link([icon("print"), t("contest-certificates")], `?contest=${contest.id}&at=certificates`),
        fileButtons((kind) => ({
          type: "contest",
          id: contest.id,
          request: { type: "file", kind },
        })),
      ),
    )
  );
}

/** @param {ContestPage} view */
const handsPanel = ({ hands }) =>
  hands.length > 0 &&
  panel(
    t("contest-hands"),
    rows(hands.map((hand) => spread(smallHand(hand), hand.solution && sumText(hand.solution.sum)))),
  );

/** @param {ContestPage} view @param {Tell} tell */
function settings({ contest }, tell) {
  const change = () =>
    openForm(
      t("contest-change"),
      t("save"),
      (fields) => tell({ type: "set_terms", terms: termsIn(fields) }),
      [termsFields(contest), !contest.is_open && small(t("contest-reopens"))],
    );
  const renew = () =>
    confirmFirst(
      t("contest-renew"),
      t("contest-renew-detail"),
      t("class-renew"),
      () => tell({ type: "renew_code" }),
      "primary",
    );
  const remove = () =>
    confirmFirst(t("contest-delete"), t("contest-delete-detail"), t("contest-delete"), async () => {
      await tell({ type: "delete" });
      redirect("?at=contests");
    });
  return panel(
    null,
    actions(
      button(t("contest-change"), change),
      contest.is_open && button(t("contest-renew"), renew),
      button(t("contest-delete"), remove, "danger"),
    ),
  );
}
