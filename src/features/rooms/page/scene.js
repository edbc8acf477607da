// What the scenes of a room have in common.

/** @import { Leader, Room, RoomHint, RoomVerb, Seat, SeatedMember } from "protocol" */
/** @import { Child } from "../../../web/page/dom.js" */
/** @import { Screen } from "../../../web/page/screen.js" */
/** @import { Board } from "../../../web/page/table/board.js" */
import { ask } from "../../../web/page/connection.js";
import { button, h, nameText } from "../../../web/page/dom.js";
import { confirmFirst } from "../../../web/page/parts/forms.js";
import { meter } from "../../../web/page/parts/page.js";
import { tool } from "../../../web/page/table/board.js";
import { notation, phrase, t } from "../../../web/page/texts.js";

/**
 * @typedef {object} RoomState
 * @property {Screen} screen
 * @property {Room} info
 * @property {number} heardAt When `info` came, by `performance.now()`.
 * @property {Seat} seat
 * @property {{ have: number, present: number }} progress
 * @property {SeatedMember[]} members Only the host is told of them.
 * @property {boolean} sawHand This screen showed the latest hand while it was open.
 * @property {{ hand: number, hint: string | null, seeksMore: boolean, skipsUntil: number }} own What the player has asked for in it.
 * @property {Board} board It outlasts a pause, and so do its piles.
 */
/**
 * @template {string} Type
 * @typedef {Extract<Room["stage"], { type: Type }>} StageOf
 */

/** For a control's handler. @param {RoomState} room @param {RoomVerb} request */
export const command =
  ({ info: { code } }, request) =>
  () =>
    ask({ type: "room", code, request });

/** `K7M 2QX`. @param {string} code */
export const spacedCode = (code) => `${code.slice(0, 3)} ${code.slice(3)}`;

/** @param {string} code */
export const roomTitle = (code) => t("room-title", { code: notation(spacedCode(code)) });

/** A row of buttons that stays in sight. @param {Child[]} buttons */
export const dock = (...buttons) => h("div", { class: "dock actions" }, ...buttons);

/** @param {RoomState} room */
export const finishButton = (room) =>
  button(t("finish"), () =>
    confirmFirst(
      t("finish-question"),
      t("finish-detail"),
      t("finish-yes"),
      command(room, { type: "finish" }),
    ),
  );

/** @param {Leader[]} leaders */
export const placed = (leaders) =>
  leaders.map(({ name, points, place }) => ({ name, score: points, rank: place }));

/** The player's own place, which only they see. @param {Seat} seat */
export const ownPlace = ({ place, points }) =>
  place === null ? t("points", { points }) : t("own-place", { place, points });

/**
 * How far a class has come towards its goal. It has no count that one child could be missing from.
 * @param {RoomState} room
 */
export function classGoal({ info: { together, stage }, progress }) {
  if (!together) return null;
  const solved = together.solved + ("ms_left" in stage ? progress.have : 0);
  const words = t(solved < together.goal ? "room-goal" : "room-goal-reached");
  return h(
    "div",
    { class: "progress" },
    h("p", { class: "count" }, words),
    meter(Math.min(1, solved / together.goal)),
  );
}

/** @param {RoomState} room @param {number} game @param {number} hand */
export function hintTool(room, game, hand) {
  const { own, board } = room;
  async function hint() {
    const { view } = await command(room, { type: "hint", game, hand })();
    own.hint = /** @type {RoomHint | undefined} */ (view)?.text ?? own.hint;
    board.remark(null);
  }
  return room.info.hints && tool("hint", t("hint"), hint);
}

/** Whether its host may give more time. @param {RoomState} room */
export const mayExtend = ({ info }) => info.settings.seconds > 0 && !info.contest;

/** What a contest's players are told of who sees their result. @param {RoomState} room */
export const contestNote = ({ info: { contest } }) =>
  contest &&
  h(
    "p",
    { class: "footnote" },
    phrase(contest.heat === null ? "room-of-final" : "room-of-heat", {
      title: nameText(contest.title),
    }),
  );
