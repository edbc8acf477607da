// What the scenes of a room have in common.

/** @import { Leader, RoomRequest } from "../protocol.js" */
/** @import { Message } from "../connection.js" */
/** @import { Child } from "../dom.js" */
/** @import { Board } from "../parts/board.js" */
/** @import { Clock } from "../parts/clock.js" */
/** @import { Roster } from "./roster.js" */
import { button, h } from "../dom.js";
import { confirmFirst, request } from "../parts/frame.js";
import { notation, t } from "../texts.js";

/**
 * @typedef {object} Room
 * @property {Message<"room">} info
 * @property {number} heardAt When `info` came, by `performance.now()`.
 * @property {Message<"seat">} seat
 * @property {{ have: number, present: number }} progress
 * @property {Board} board It outlasts a pause, and so do its piles.
 * @property {Clock} clock
 * @property {Roster} roster
 */
/**
 * @typedef {object} Scene
 * @property {Child} element
 * @property {(room: Room) => void} [update] Called after each message.
 * @property {() => void} [end]
 */
/**
 * @template {string} Type
 * @typedef {Extract<Message<"room">["stage"], { type: Type }>} StageOf
 */

/** @param {RoomRequest} action */
export const command = (action) => request({ type: "room", request: action });

/** @param {Room} room */
export const isProjector = ({ seat }) => !seat.plays;

/** `K7M 2QX`. @param {string} code */
export const spacedCode = (code) => `${code.slice(0, 3)} ${code.slice(3)}`;

/** @param {string} code */
export const roomTitle = (code) => t("room-title", { code: notation(spacedCode(code)) });

/** What is left of a time that came with the room's last message. @param {Room} room @param {number} ms */
export const leftOf = (room, ms) => Math.max(0, ms - (performance.now() - room.heardAt));

/** A row of buttons that stays in sight. @param {Child[]} buttons */
export const dock = (...buttons) => h("div", { class: "dock actions" }, ...buttons);

export const finishButton = () =>
  button(t("finish"), () =>
    confirmFirst(t("finish-question"), t("finish-detail"), t("finish-yes"), () =>
      command({ type: "finish" }),
    ),
  );

/** @param {Leader[]} leaders */
export const placed = (leaders) =>
  leaders.map(({ name, points, place }) => ({ name, score: points, rank: place }));

/** The player's own place, which only they see. @param {Message<"seat">} seat */
export const ownPlace = ({ place, points }) =>
  place === null ? t("points", { points }) : t("own-place", { place, points });

/** Screen readers say a live text again whenever it is set. @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
