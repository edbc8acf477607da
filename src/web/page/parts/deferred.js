// The link that could not be opened during a game, which is offered again after it.

import { ownTabStorage } from "../connection.js";

/** Its query. */
export const deferred = () => ownTabStorage.get("deferred");

/** @param {string} query */
export const defer = (query) => ownTabStorage.set("deferred", query);

/** @param {string} query */
export const noteOpened = (query) => query === deferred() && ownTabStorage.set("deferred", null);
