// Under a duel's clock: who the opponent is, and how each hand went for them.

/** @import { Hand, Opponent } from "../protocol.js" */
import { h, nameText } from "../dom.js";
import { t } from "../texts.js";
import { paceChip } from "./duels.js";
import { ratingText } from "./lists.js";

/** @param {Hand} hand @param {Opponent | null} opponent */
export function paceOf(hand, opponent) {
  if (!opponent) return h("p", {}, t(hand.awaits_opponent ? "pace-queued" : "pace-first"));
  const { name, rating, live, progress, hands, this_hand: open } = opponent;
  const known = open ? [...hands, open] : hands;
  const chips = Array.from({ length: hand.of ?? 0 }, (_, at) => {
    const isOnIt = at === known.length && at < hand.hand && hand.cards;
    const chip = known[at] ? paceChip(known[at]) : h("span", { class: "chip" }, isOnIt && "…");
    return h("li", { class: known[at] === open && "fresh" }, chip);
  });
  return [
    h(
      "p",
      {},
      h("b", {}, nameText(name)),
      " ",
      rating && h("span", {}, ratingText(rating)),
      live && h("span", { class: "live" }, t("pace-live", { number: progress + 1 })),
    ),
    h("ol", { "aria-label": t("pace") }, chips),
  ];
}
