// A game of work ends on the pupil's own page of it.

/** @import { Result, WorkPart } from "protocol" */

/** @param {Result & WorkPart} result */
export const addressOfResult = ({ work: own }) =>
  own ? `?classes=${own.class.id}&at=own&of=${own.work.id}` : "?classes";
