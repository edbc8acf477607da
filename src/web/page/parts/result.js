// The end of the player's own game: its result, and a review of every hand.

/** @import { FromPage, GameResult } from "../protocol.js" */
/** @import { View } from "../router.js" */
import { player } from "../connection.js";
import { button, h } from "../dom.js";
import { haptic } from "../telegram.js";
import { duration, isolated, t } from "../texts.js";
import { topBar } from "./frame.js";
import { icon } from "./icons.js";
import { attemptRanking, squares } from "./lists.js";
import { burst } from "./motion.js";
import { figures, heldPanel, offer, offerDeferred, panel } from "./page.js";
import { reviewPanel, squareOf } from "./review.js";
import { linkTo, share } from "./share.js";
import { outcomeWords } from "./solo.js";

/** @param {View} view @param {GameResult} result @param {(game: FromPage) => void} start */
export function showResult(view, result, start) {
  const { run, set, review, after, held, drill_due: technique } = result;
  const title = set?.title ? isolated(set.title) : t(`mode-${result.mode}`);
  view.show(
    { title },
    topBar(title),
    h(
      "div",
      { class: "page stack" },
      h(
        "section",
        { class: "result felt stack" },
        headline(result),
        h("div", { class: "actions" }, actions(result, start)),
      ),
      heldPanel(held),
      offerDeferred(),
      run?.offers_practice && offer("?at=practice", t("try-practice")),
      technique !== null &&
        offer(`?at=coach&technique=${technique}`, t("drill-due", { technique })),
      review.length === 0 && after && panel(null, h("p", {}, outcomeWords(after))),
      set &&
        set.leaders.length > 0 &&
        panel(t("leaders"), attemptRanking(set.leaders, set.own_row)),
      reviewPanel(review),
    ),
  );
  if (after && (run?.is_new_best || after.end === "solved")) {
    haptic("success");
    burst();
  }
}

/** @param {GameResult} result */
function headline({ points, solved, run, set, drill, review }) {
  /** @param {string | number} number @param {string} caption */
  const big = (number, caption) =>
    h("h2", {}, h("span", { class: "big-number", dir: "ltr" }, number), " ", caption);
  /** @param {number | null} rank @returns {[string, string] | false} */
  const rankFigure = (rank) => rank !== null && [t("rank-number", { rank }), t("figure-rank")];
  if (set) {
    return [
      big(`${solved}/${set.of}`, t("figure-solved")),
      squares(review.map(squareOf)),
      figures(
        [duration(set.ms), t("figure-time")],
        rankFigure(set.rank),
        set.streak !== null && [set.streak, t("figure-streak")],
      ),
      set.challenge === null && h("p", { class: "muted" }, t("daily-tomorrow")),
    ];
  }
  if (drill) {
    return [
      big(`${drill.without_hints}/${drill.of}`, t("drill-clean")),
      squares(review.map(squareOf)),
      h("p", {}, drill.text),
    ];
  }
  if (!run || points === null) return [big(solved, t("figure-solved"))];
  return [
    big(points, t("figure-points")),
    run.is_new_best && h("p", { class: "tag" }, icon("crown"), t("new-best")),
    figures(
      [solved, t("figure-solved")],
      run.best !== null && [run.best, t("figure-best")],
      rankFigure(run.rank),
    ),
    !run.ranked && h("p", { class: "muted" }, t("unranked")),
  ];
}

/** @param {GameResult} result @param {(game: FromPage) => void} start */
function actions({ mode, level, set, drill }, start) {
  const link = (/** @type {string} */ query, /** @type {string} */ label) =>
    h("a", { class: "button", href: `./${query}` }, label);
  if (set) {
    const query = set.challenge === null ? "?at=daily" : `?challenge=${set.challenge}`;
    return [
      button([icon("share"), t("share")], () => share(linkTo(query), set.share), "primary"),
      set.challenge === null && !player?.pupil
        ? link("?at=top&list=daily", t("top"))
        : link("", t("home")),
    ];
  }
  if (drill) {
    const again = () => start({ type: "drill", technique: drill.technique });
    return [button(t("play-again"), again, "primary"), link("?at=coach", t("home-coach"))];
  }
  const again = button(
    t("play-again"),
    () => start(mode === "run" ? { type: "run", level } : { type: "practice" }),
    "primary",
  );
  const hasBoard = mode === "run" && !player?.pupil;
  return [again, hasBoard ? link("?at=top", t("top")) : link("?at=stats", t("stats"))];
}
