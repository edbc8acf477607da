// The result of a challenge.

export { drawResult } from "../../../sets/page/set.js";
