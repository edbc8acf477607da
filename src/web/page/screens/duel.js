// One duel, from its invitation to its result. It follows what the other player does.

/** @import { Duel, Duellist, DuelRequest } from "../protocol.js" */
/** @import { Child } from "../dom.js" */
/** @import { View } from "../router.js" */
import { send } from "../connection.js";
import { button, fill, h, nameText } from "../dom.js";
import { changeText, paceChip, statusKey } from "../parts/duels.js";
import { loading, request, state, toast } from "../parts/frame.js";
import { icon } from "../parts/icons.js";
import { ratingText } from "../parts/lists.js";
import { burst } from "../parts/motion.js";
import { onceNamed } from "../parts/name.js";
import { figures, heldPanel, offerDeferred, panel, showPage } from "../parts/page.js";
import { reviewPanel } from "../parts/review.js";
import { linkField, share } from "../parts/share.js";
import { redirect } from "../router.js";
import { haptic, inTelegram } from "../telegram.js";
import { duration, phrase, t } from "../texts.js";

/** @param {Duel} duel */
const isSettled = ({ status }) => status === "won" || status === "lost" || status === "drawn";

/** @param {View} view */
export function open(view) {
  const id = (view.query.get("duel") ?? "").slice(0, 100);
  const offer = h("div", { class: "if-any", role: "status" });
  const content = h("div", { class: "stack" }, loading());
  /** @type {Duel | null} */
  let shown = null;
  const ask = () => send({ type: "duel", id, request: "show" });

  /** @param {Duel} duel */
  function show(duel) {
    if (duel.id !== id || JSON.stringify(duel) === JSON.stringify(shown)) return;
    if (duel.is_own && duel.status === "won" && (shown || view.query.has("ended"))) {
      haptic("success");
      burst();
    }
    shown = duel;
    fill(
      content,
      h(
        "section",
        { class: "result felt stack" },
        h(
          "div",
          { class: "stack", role: "status" },
          isSettled(duel) ? verdict(duel) : standing(duel),
        ),
        h("div", { class: "actions if-any" }, actions(view, duel)),
      ),
      heldPanel(duel.held),
      view.query.has("ended") && offerDeferred(),
      duel.status === "inviting" && links(duel),
      duel.first.hands && scoreSheet(duel),
      reviewPanel(duel.review),
    );
  }

  view.on("duel", show);
  view.on("duel_news", (duel) => {
    if (duel.id === id) return show(duel);
    if (!duel.may_decline || !duel.second) return;
    const words = phrase("duel-challenges-you", { name: nameText(duel.second.name) });
    const attributes = { class: "panel spread", href: `./?duel=${duel.id}` };
    fill(offer, h("a", attributes, h("b", {}, words), icon("forward")));
  });
  view.onNotice = (text) => {
    if (shown) toast(text);
    else
      fill(
        content,
        state(
          "info",
          text,
          button(t("duels-all"), () => redirect("?at=duels"), "primary"),
        ),
      );
  };
  showPage(view, t("mode-duel"), offer, content);
  view.whenReady(ask);
}

/** @param {Duel} duel */
function standing(duel) {
  const { is_own: isOwn, first, second, hours_left: hours } = duel;
  const name = nameText((isOwn ? second : first)?.name ?? "");
  const time =
    hours && (hours > 48 ? t("days", { days: Math.ceil(hours / 24) }) : t("hours", { hours }));
  return [
    h("h2", { class: "outcome" }, icon("duel"), t(statusKey("duel", duel))),
    h("p", {}, phrase(statusKey("about", duel), { name })),
    time && h("small", {}, t("duel-time-left", { time })),
  ].filter(Boolean);
}

/** @param {Duel} duel */
function verdict({ status, is_own: isOwn, rated, first, second }) {
  const winner = status === "won" ? first : second;
  const words =
    status === "drawn" || !winner
      ? t("duel-drawn")
      : isOwn && status === "won"
        ? t("duel-you-win")
        : phrase("duel-wins", { name: nameText(winner.name) });
  const { rating, change, wins } = first;
  return [
    h(
      "h2",
      { class: "outcome" },
      icon(isOwn && status === "won" ? "trophy" : "duel"),
      h("span", {}, words),
    ),
    rating && change !== null
      ? figures(
          [rating.points + change, t("figure-rating")],
          [changeText(change), t("figure-change")],
        )
      : rated && h("p", {}, t("duel-not-rated")),
    wins !== null && second && figures([`${wins} : ${second.wins}`, t("figure-rivalry")]),
  ];
}

/** @param {View} view @param {Duel} duel */
function actions(view, duel) {
  const { id, status } = duel;
  /** @param {DuelRequest} what */
  const asks = (what) => () => request({ type: "duel", id, request: what });
  const isInviting = status === "inviting";
  const invite = () => share((inTelegram && duel.telegram_link) || duel.link, t("duel-invitation"));
  const play = () => onceNamed(view, () => redirect(`?at=duel&id=${id}`));
  const label = t(status === "invited" ? "accept" : status === "playing" ? "resume" : "play-hands");
  const leadsOn = isInviting || duel.may_play || duel.may_rematch;
  return [
    isInviting && button([icon("share"), t("share")], invite, "primary"),
    duel.may_play && button(label, play, isInviting ? "" : "primary"),
    duel.may_rematch && button(t("rematch"), () => redirect(`?at=rematch&id=${id}`), "primary"),
    duel.may_decline && button(t("decline"), asks("decline")),
    duel.may_withdraw && button(t("withdraw"), asks("withdraw")),
    duel.rated && !duel.may_play && button(t("find-another"), () => redirect("?at=rated")),
    !leadsOn && h("a", { class: "button", href: "./?at=duels" }, t("duels-all")),
  ];
}

/** @param {Duel} duel */
const links = ({ link, telegram_link: inChat }) =>
  panel(null, linkField(t("link"), link), inChat && linkField(t("link-telegram"), inChat));

/** Each hand for both, side by side. @param {Duel} duel */
function scoreSheet({ is_own: isOwn, first, second }) {
  const sides = second?.hands ? [first, second] : [first];
  /** @param {string | number} title @param {(side: Duellist) => Child} cell */
  const row = (title, cell) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, title),
      sides.map((side) => h("td", {}, cell(side))),
    );
  const heads = sides.map((side) =>
    h(
      "th",
      { scope: "col" },
      isOwn && side === first ? t("duel-you") : nameText(side.name),
      side.rating && h("small", {}, ratingText(side.rating)),
    ),
  );
  const hands = (first.hands ?? []).map((_, at) =>
    row(at + 1, ({ hands }) => (hands?.[at] ? paceChip(hands[at]) : "…")),
  );
  const total = row(t("duel-total"), ({ hands, ms }) => [
    h(
      "b",
      {},
      t("solved-count", { solved: hands?.filter(({ end }) => end !== "missed").length ?? 0 }),
    ),
    " ",
    h("small", {}, duration(ms)),
  ]);
  const isHinted = sides.some(({ hands }) => hands?.some(({ end }) => end === "hinted"));
  return panel(
    null,
    h(
      "table",
      { class: "sheet" },
      h("thead", {}, h("tr", {}, h("th", { scope: "col" }, t("duel-hand")), heads)),
      h("tbody", {}, hands),
      h("tfoot", {}, total),
    ),
    isHinted && h("small", {}, t("duel-hints")),
  );
}
