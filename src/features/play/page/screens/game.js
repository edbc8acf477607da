// The player's own game, whichever it is, from its hands to its result.

/** @import { Hand, Idle, Result } from "protocol" */
/** @import { Child } from "../../../../web/page/dom.js" */
/** @import { Scene, Screen } from "../../../../web/page/screen.js" */
import { redraw } from "../../../../web/page/dom.js";
import { loadEntry } from "../../../../web/page/entries.js";
import { failure, loading, onFelt, shown } from "../../../../web/page/parts/frame.js";
import { redirect } from "../../../../web/page/router.js";
import { burst } from "../../../../web/page/table/motion.js";
import { t } from "../../../../web/page/texts.js";
import { OwnHand } from "../hand.js";

/**
 * What a feature adds to its games, in the entry `modes/<mode>`.
 * @typedef {object} Mode
 * @property {(result: Result) => Scene} [drawResult]
 * @property {(result: Result) => string} [addressOfResult] For one that has a screen of its own.
 * @property {(result: Result) => boolean} [isTriumph] Whether to celebrate, though the last hand was missed.
 * @property {(screen: Screen) => (hand: Hand) => Child} [beside] What is shown under the clock.
 */

/** @param {Screen} screen */
export function open(screen) {
  /**
   * By name. `null` until it has loaded.
   * @type {Map<string, (Mode & { drawBeside?: (hand: Hand) => Child }) | null>}
   */
  const modes = new Map();
  let hasFailed = false;
  const table = new OwnHand(screen);
  const game = screen.watch({ type: "game" }, follow);
  game.view = /** @type {Hand | undefined} */ (screen.handed);
  if (game.view?.type === "Hand") follow(game.view);

  /** @param {Hand | Result | Idle} view @param {Hand | Result | Idle} [before] */
  async function follow(view, before) {
    const left = before?.type === "Hand" ? before : null;
    const hasEnded = view.type === "Result" && view.game === left?.game;
    table.follow(view.type === "Hand" ? view : null);
    if (view.type !== "Hand" && left?.pauses && !hasEnded)
      return redirect(`?${left.mode}=${left.set}`);
    if (view.type === "Idle") return redirect("");
    if (!modes.has(view.mode)) await loadMode(view.mode);
    const [now, mode] = [game.view, modes.get(view.mode)];
    if (now?.type !== "Result" || screen.signal.aborted) return;
    if (mode?.addressOfResult) redirect(mode.addressOfResult(now), "ended");
    else if (hasEnded && (now.after?.end === "solved" || mode?.isTriumph?.(now))) burst();
  }

  /** Hands are played without it, until it comes. @param {string} name */
  async function loadMode(name) {
    modes.set(name, null);
    /** @type {Mode | null} */
    const mode = await loadEntry(`modes/${name}`).catch(() => null);
    if (screen.signal.aborted) return;
    hasFailed = !mode;
    modes.set(name, { ...mode, drawBeside: mode?.beside?.(screen) });
    redraw();
  }

  return () => {
    const { view } = game;
    if (view?.type === "Hand") return table.draw(view, modes.get(view.mode)?.drawBeside?.(view));
    const result = view?.type === "Result" && modes.get(view.mode)?.drawResult?.(view);
    return result || (hasFailed ? failure() : onFelt(t("title"), shown(game, loading)));
  };
}
