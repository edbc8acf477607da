// What the home screen leads back to: a link that had to wait for a game, and a room that was left.

import { ownStorage, ownTabStorage } from "../session.js";

const ROOM_REMEMBERED_MS = 60 * 60 * 1000;

/** The link's query. */
export const deferred = () => ownTabStorage.get("deferred");

/** @param {string} query */
export const defer = (query) => ownTabStorage.set("deferred", query);

/** @param {string} query */
export const noteOpened = (query) => query === deferred() && ownTabStorage.set("deferred", null);

/** @param {string | null} code */
export const rememberRoom = (code) =>
  ownStorage.set("room", code && `${code} ${Date.now() + ROOM_REMEMBERED_MS}`);

export function lastRoom() {
  const [code, until] = ownStorage.get("room")?.split(" ") ?? [];
  return Date.now() < Number(until) ? code : null;
}
