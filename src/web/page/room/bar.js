// A room's top bar, which keeps the code in sight for latecomers.

/** @import { Room } from "./scene.js" */
import { h } from "../dom.js";
import { iconButton, openDialog, topBar } from "../parts/frame.js";
import { t } from "../texts.js";
import { earlierGames } from "./end.js";
import { invitation } from "./lobby.js";
import { isProjector, roomTitle } from "./scene.js";

/** @param {Room} room */
export function roomBar(room) {
  const { info, seat, roster } = room;
  const { stage } = info;
  const name = roomTitle(info.code);
  const inLobby = stage.type === "lobby";
  const part =
    "hand" in stage
      ? t("hand-of", { number: stage.hand, hands: info.settings.hands })
      : t(inLobby ? "lobby" : "results");
  function showPlayers() {
    const parts = [invitation(room), roster.element, earlierGames(info.earlier)];
    openDialog(t("players-title"), parts).classList.add("players");
  }
  return topBar(
    [part, " ", !inLobby && h("small", {}, name)],
    seat.plays &&
      !inLobby &&
      h(
        "span",
        { class: "points" },
        h("span", { "aria-hidden": "true" }, seat.points),
        h("span", { class: "unseen" }, t("points", { points: seat.points })),
      ),
    seat.host && !inLobby && iconButton("people", t("players-title"), showPlayers),
    isProjector(room) &&
      document.fullscreenEnabled &&
      iconButton("expand", t("full-screen"), toggleFullScreen),
  );
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}
