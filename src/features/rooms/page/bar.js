// A room's top bar, which keeps the code in sight for latecomers.

/** @import { RoomState } from "./scene.js" */
import { small } from "../../../web/page/dom.js";
import { iconButton, openDialog, topBar } from "../../../web/page/parts/frame.js";
import { pointsBadge } from "../../../web/page/table/board.js";
import { t } from "../../../web/page/texts.js";
import { earlierGames } from "./end.js";
import { invitation } from "./lobby.js";
import { roster } from "./roster.js";
import { roomTitle } from "./scene.js";
import { soundButton } from "./sound.js";

/** @param {RoomState} room @param {() => RoomState | null} now */
export function roomBar(room, now) {
  const { info, seat } = room;
  const { stage } = info;
  const name = roomTitle(info.code);
  const inLobby = stage.type === "lobby";
  const { format, hands } = info.settings;
  const part =
    inLobby || stage.type === "end"
      ? t(inLobby ? "lobby" : "results")
      : "hand" in stage && format === "together"
        ? t("hand-of", { number: stage.hand, hands })
        : t(`room-format-${format}`);
  function players() {
    const latest = now();
    return latest && [invitation(latest), roster(latest), earlierGames(latest)];
  }
  const showPlayers = () => openDialog(t("players-title"), players, "players");
  return topBar(
    [part, " ", !inLobby && small(name)],
    seat.plays && !inLobby && format !== "knockout" && pointsBadge(seat.points),
    (inLobby || !seat.plays || stage.type === "end") && soundButton(),
    seat.host && !inLobby && iconButton("people", t("players-title"), showPlayers),
    !seat.plays &&
      document.fullscreenEnabled &&
      iconButton("expand", t("full-screen"), toggleFullScreen),
  );
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}
