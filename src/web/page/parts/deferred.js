// The link that could not be opened during a game, which is offered again after it.

import { tabStorage } from "../connection.js";

/** Its query. */
export const deferred = () => tabStorage.get("deferred");

/** @param {string} query */
export const defer = (query) => tabStorage.set("deferred", query);

/** @param {string} query */
export const noteOpened = (query) => query === deferred() && tabStorage.set("deferred", null);
