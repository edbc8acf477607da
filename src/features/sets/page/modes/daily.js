// The result of today's five.

export { drawResult } from "../set.js";
