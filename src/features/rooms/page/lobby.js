// Before the first hand: how to join, and who has.

/** @import { RoomSettings } from "protocol" */
/** @import { RoomState } from "./scene.js" */
import { actions, button, h, muted, nameText } from "../../../web/page/dom.js";
import { toast } from "../../../web/page/parts/frame.js";
import { icon } from "../../../web/page/parts/icons.js";
import { panel } from "../../../web/page/parts/page.js";
import { copy, linksTo, qrCode, shareButton, tableAddress } from "../../../web/page/parts/share.js";
import { notation, phrase, t } from "../../../web/page/texts.js";
import { PRESETS, termsOf } from "../../choosing/page/presets.js";
import { roster } from "./roster.js";
import { command, dock, spacedCode } from "./scene.js";

/** @param {RoomState} room */
export function lobbyScene(room) {
  const { seat, info, progress } = room;
  const count = h("h2", { "aria-live": "polite" }, t("players", { count: progress.present }));
  const target = info.settings.target ?? PRESETS[info.settings.preset].target;
  const welcome = h(
    "section",
    { class: "welcome stack" },
    h("span", { class: "medal" }, icon("check")),
    h("h2", {}, phrase("you-are-in", { name: nameText(seat.name) })),
    h("p", {}, t("wait-for-start")),
    target !== null && muted(t("how", { target })),
  );
  const start = () =>
    progress.present > 0 ? command(room, { type: "start" })() : toast(t("room-is-empty"));
  const parts = seat.host
    ? [invitation(room), panel(null, count, roster(room))]
    : [welcome, h("div", { class: "stack" }, count, invitation(room))];
  return [
    h("div", { class: "scene lobby" }, parts, terms(info.settings)),
    seat.host && dock(button(t("start"), start, "primary large")),
  ];
}

/** @param {RoomState} room */
export function invitation({ info: { code }, seat }) {
  const links = linksTo(`?room=${code}`);
  return h(
    "section",
    { class: "invitation" },
    h("p", {}, phrase("join-at", { address: tableAddress() })),
    h("p", { class: "code", dir: "ltr" }, spacedCode(code)),
    seat.host && qrCode(`?room=${code}`, t("qr")),
    actions(
      shareButton(
        links,
        t("room-invitation", { code: notation(spacedCode(code)) }),
        "",
        t("invite"),
      ),
      button(t("copy-link"), () => copy(links.table)),
    ),
  );
}

/** @param {RoomSettings} settings */
function terms(settings) {
  const all = [
    t("hands", { hands: settings.hands }),
    settings.seconds > 0 ? t("seconds-a-hand", { seconds: settings.seconds }) : t("untimed"),
    ...termsOf(settings),
    t(settings.everyone_scores ? "room-scoring-yes" : "room-scoring-no"),
  ];
  return h("p", { class: "footnote" }, all.filter(Boolean).join(" · "));
}
