// Before the first hand: how to join, and who has.

/** @import { RoomSettings } from "protocol" */
/** @import { RoomState } from "./scene.js" */
import { actions, button, h, muted, nameText } from "../../../web/page/dom.js";

import { icon } from "../../../web/page/parts/icons.js";
import { panel } from "../../../web/page/parts/page.js";
import { copy, linksTo, qrCode, shareButton, tableAddress } from "../../../web/page/parts/share.js";
import { notation, phrase, t } from "../../../web/page/texts.js";
import { PRESETS, termsOf } from "../../choosing/page/presets.js";
import { roster } from "./roster.js";
import { command, contestNote, dock, spacedCode } from "./scene.js";
import { teamName } from "./teams.js";

/** @param {RoomState} room */
export function lobbyScene(room) {
  const { seat, info, progress } = room;
  // A host's list of names is ahead of the count that everyone is sent.
  const present = Math.max(progress.present, room.members.filter((one) => one.present).length);
  const count = h("h2", { "aria-live": "polite" }, t("players", { count: present }));
  const target = info.settings.target ?? PRESETS[info.settings.preset].target;
  const welcome = h(
    "section",
    { class: "welcome stack" },
    h("span", { class: "medal" }, icon("check")),
    h(
      "h2",
      {},
      phrase("you-are-in", { name: nameText([seat.name, ...seat.shared_with].join(" + ")) }),
    ),
    h("p", {}, t("wait-for-start")),
    seat.team !== null && h("p", { class: "tag" }, teamName(seat.team)),
    target !== null && muted(t("how", { target })),
  );
  const start = command(room, { type: "start" });
  const parts = seat.host
    ? [invitation(room), panel(null, count, roster(room))]
    : [welcome, h("div", { class: "stack" }, count, invitation(room))];
  return [
    h("div", { class: "scene lobby" }, parts, terms(info.settings), contestNote(room)),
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
  const { format, hands, seconds, everyone_scores: allScore } = settings;
  const all =
    format === "together"
      ? [
          t("hands", { hands }),
          seconds > 0 ? t("seconds-a-hand", { seconds }) : t("untimed"),
          ...termsOf(settings),
          t(allScore ? "room-scoring-yes" : "room-scoring-no"),
        ]
      : [t(`room-format-${format}`), ...termsOf(settings), t(`room-format-${format}-about`)];
  return h("p", { class: "footnote" }, all.filter(Boolean).join(" · "));
}
