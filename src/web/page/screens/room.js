// A room: joining it, following it, and showing the scene for its stage.

/** @import { Message } from "../connection.js" */
/** @import { Child } from "../dom.js" */
/** @import { Room, Scene } from "../room/scene.js" */
/** @import { View } from "../router.js" */
import { attend, player, send } from "../connection.js";
import { button, fill, h } from "../dom.js";
import { Board } from "../parts/board.js";
import { Clock } from "../parts/clock.js";
import { loading, request, state, toast, topBar } from "../parts/frame.js";
import { nameForm, namePrompt } from "../parts/name.js";
import { takeFiles } from "../parts/share.js";
import { roomBar } from "../room/bar.js";
import { endScene } from "../room/end.js";
import { handScene, pausedScene } from "../room/hand.js";
import { lobbyScene } from "../room/lobby.js";
import { revealScene } from "../room/reveal.js";
import { Roster } from "../room/roster.js";
import { command, isProjector, roomTitle } from "../room/scene.js";
import { redirect, setLook } from "../router.js";
import { t } from "../texts.js";
import { lastRoom, rememberRoom } from "./home.js";

/** A room that has not moved for this long is no longer a lesson, and keeps nobody signed in. */
const LONGEST_LULL_MS = 90 * 60 * 1000;

/** @param {View} view */
export function open(view) {
  const code = (view.query.get("room") ?? "").replace(/[\s-]/g, "").toUpperCase().slice(0, 12);
  const title = roomTitle(code);
  const tools = {
    board: new Board(view.signal, answer),
    clock: new Clock(view.signal),
    roster: new Roster(),
  };
  const bar = h("div");
  const body = h("div", { class: "play" });

  /** @type {Message<"room"> | null} */
  let info = null;
  /** @type {Message<"seat"> | null} */
  let lastSeat = null;
  let progress = { have: 0, present: 0 };
  let heardAt = 0;
  /** @type {string | null} */
  let name = null;
  let isAskingName = false;
  let hasLeft = false;
  /** A finished sum may have been lost with the connection. */
  let mayResend = false;
  /** @type {Scene | null} */
  let scene = null;
  /** What the bar and the scene were made from. Making them again would lose the focus. */
  const made = { bar: "", scene: "" };

  /** @param {Child} content */
  const showInstead = (content) => view.show({ title, look: "felt" }, topBar(title), content);

  /** @param {string} sum */
  function answer(sum) {
    if (info?.stage.type !== "hand") return;
    const { game, hand } = info.stage;
    if (!tools.board.solution) command({ type: "answer", game, hand, sum });
    else if (!send({ type: "room", request: { type: "answer", game, hand, sum } }))
      tools.board.remark(t("will-send"));
  }

  function draw() {
    if (!info || !lastSeat) return;
    const { stage } = info;
    // No seat comes with a new hand, so the last one may speak of an earlier hand.
    const isCurrent = "hand" in stage && stage.hand === lastSeat.hand;
    const seat = isCurrent ? lastSeat : { ...lastSeat, solved: false, gained: 0, out: false };
    /** @type {Room} */
    const room = { ...tools, info, seat, progress, heardAt };
    const role = [seat.controls, seat.plays, seat.host];
    const look = `felt ${"ms_left" in stage ? "fixed" : ""} ${isProjector(room) ? "projector" : ""}`;
    if (!body.isConnected) view.show({ title, look }, bar, tools.clock.element, body);
    setLook(look);

    const barSource = JSON.stringify([
      role,
      stage.type,
      "hand" in stage && stage.hand,
      seat.points,
    ]);
    if (barSource !== made.bar) fill(bar, roomBar(room));
    // The clocks differ in every message, and scenes follow them through `update`.
    const timeless = { ...stage, ms_left: 0, next_in_ms: 0 };
    const sceneSource = JSON.stringify([
      role,
      timeless,
      stage.type === "hand" && [seat.solved, seat.out],
    ]);
    if (sceneSource !== made.scene) {
      tools.clock.hide();
      scene?.end?.();
      scene = sceneOf(room);
      fill(body, scene.element);
      scrollTo(0, 0);
    }
    Object.assign(made, { bar: barSource, scene: sceneSource });
    scene?.update?.(room);
  }

  view.on("room", (message) => {
    progress = { have: message.have, present: message.present };
    info = message;
    heardAt = performance.now();
    isAskingName = false;
    name = null;
    tools.roster.setLocked(message.locked);
    attend(message.stage.type === "end" ? 0 : LONGEST_LULL_MS);
    rememberRoom(message.stage.type === "end" ? null : message.code);
    draw();
  });
  view.on("seat", (message) => {
    const wasSolved = !lastSeat || (lastSeat.solved && lastSeat.hand === message.hand);
    if (message.solved && !wasSolved) tools.board.cheer();
    lastSeat = message;
    draw();
    if (mayResend && tools.board.isOpen && tools.board.solution) answer(tools.board.solution);
    mayResend = false;
  });
  view.on("progress", (message) => {
    progress = message;
    draw();
  });
  view.on("roster", (message) => {
    tools.roster.setAll(message);
    draw();
  });
  view.on("member", (member) => tools.roster.set(member));
  view.on("member_removed", ({ seat }) => tools.roster.remove(seat));
  view.on("wrong", ({ text }) => tools.board.refuse(text));
  view.on("welcome", () => (mayResend = true));
  view.onNotice = (text) => (tools.board.isOpen ? tools.board.remark(text) : toast(text));

  view.on("name_wanted", () => {
    if (isAskingName) return;
    isAskingName = true;
    const join = (/** @type {string} */ given) =>
      request({ type: "join", code, name: (name = given) });
    showInstead(
      namePrompt(
        t("name-question"),
        t("room-name"),
        nameForm(t("join"), join, { value: player?.name ?? "", focus: true }),
      ),
    );
  });
  view.on("left_room", ({ reason, text }) => {
    hasLeft = true;
    attend(0);
    if (lastRoom() === code) rememberRoom(null);
    info = lastSeat = null;
    const retry = reason === "locked" || reason === "full" || reason === "removed";
    const codes = reason === "class_only" ? "?classes" : "?at=join";
    const next = retry
      ? button(t("retry"), () => redirect(`?room=${code}`), "primary")
      : button(t("another-code"), () => redirect(codes), "primary");
    showInstead(
      state(
        reason === "locked" ? "lock" : "info",
        text,
        next,
        button(t("home"), () => redirect("")),
      ),
    );
  });

  takeFiles(view);
  stayAwake(view);
  view.signal.addEventListener("abort", () => {
    scene?.end?.();
    attend(0);
    send({ type: "leave" });
  });
  showInstead(loading());
  view.whenReady(() => hasLeft || send({ type: "join", code, name: name ?? "" }));
}

/** @param {Room} room @returns {Scene} */
function sceneOf(room) {
  const { stage } = room.info;
  switch (stage.type) {
    case "lobby":
      return lobbyScene(room);
    case "hand":
      return handScene(room, stage);
    case "paused":
      return pausedScene(room, stage);
    case "reveal":
      return revealScene(room, stage);
    case "end":
      return endScene(room, stage);
  }
}

/** Keeps a waiting phone or a projector from dimming, where the browser allows it. @param {View} view */
function stayAwake(view) {
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  let lock;
  const release = () => lock?.then((held) => held?.release());
  view.whenReady(() => {
    release();
    lock = navigator.wakeLock?.request().catch(() => null);
  });
  view.signal.addEventListener("abort", release);
}
