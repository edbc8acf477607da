// Before the first hand: how to join, and who has.

/** @import { Qr, RoomSettings } from "../protocol.js" */
/** @import { Room, Scene } from "./scene.js" */
import { button, fill, h, nameText } from "../dom.js";
import { levelText } from "../parts/choices.js";
import { icon } from "../parts/icons.js";
import { qrCode } from "../parts/qr.js";
import { copy, share } from "../parts/share.js";
import { notation, phrase, t } from "../texts.js";
import { command, dock, setText, spacedCode } from "./scene.js";

/** @param {Room} room @returns {Scene} */
export function lobbyScene(room) {
  const { seat, info, roster } = room;
  const count = h("h2", { "aria-live": "polite" });
  const greeting = h("h2");
  const invite = h("div");
  const start = button(t("start"), () => command({ type: "start" }), "primary large");
  /** @type {Qr | null | undefined} */
  let qr;
  const people = seat.host
    ? h("section", { class: "panel stack" }, count, roster.element)
    : h(
        "section",
        { class: "welcome stack" },
        h("span", { class: "medal" }, icon("check")),
        greeting,
        h("p", {}, t(seat.controls ? "start-when-ready" : "wait-for-start")),
        h("p", { class: "muted" }, t("how")),
      );
  return {
    element: [
      h(
        "div",
        { class: "scene lobby" },
        seat.host ? [invite, people] : [people, h("div", { class: "stack" }, count, invite)],
        terms(info.settings),
      ),
      seat.controls && dock(start),
    ],
    update(room) {
      setText(count, t("players", { count: room.progress.present }));
      fill(greeting, phrase("you-are-in", { name: nameText(room.seat.name) }));
      if (qr !== roster.qr) fill(invite, invitation(room));
      qr = roster.qr;
    },
  };
}

/** @param {Room} room */
export function invitation({ info: { code, link }, roster: { qr } }) {
  const address = new URL(link);
  const place = h("b", { dir: "ltr" }, (address.host + address.pathname).replace(/\/$/, ""));
  return h(
    "section",
    { class: "invitation" },
    h("p", {}, phrase("join-at", { address: place })),
    h("p", { class: "code", dir: "ltr" }, spacedCode(code)),
    qr && qrCode(qr, t("qr")),
    h(
      "div",
      { class: "actions" },
      button([icon("share"), t("invite")], () =>
        share(link, t("room-invitation", { code: notation(spacedCode(code)) })),
      ),
      button(t("copy-link"), () => copy(link)),
    ),
  );
}

/** @param {RoomSettings} settings */
function terms(settings) {
  const all = [
    t("hands", { hands: settings.hands }),
    t("seconds-a-hand", { seconds: settings.seconds }),
    levelText(settings.level),
    t(settings.everyone_scores ? "room-scoring-yes" : "room-scoring-no"),
    settings.no_fractions && t("no-fractions"),
  ];
  return h("p", { class: "footnote" }, all.filter(Boolean).join(" · "));
}
