// A few notes, made in the page. They are off until the player turns them on.

import { iconButton } from "../../../web/page/parts/frame.js";
import { ownStorage } from "../../../web/page/session.js";
import { t } from "../../../web/page/texts.js";

/** Each note in semitones above the C in the middle of a piano. */
const TUNES = { deal: [7, 12], solve: [12, 16, 19], end: [12, 16, 19, 24, 19, 24] };
const MIDDLE_C = 261.63;
const NOTE_SECONDS = 0.13;

/** @type {AudioContext | undefined} */
let audio;
let isOn = ownStorage.get("sound") !== null;

/** @param {keyof typeof TUNES} tune */
export function play(tune) {
  if (!isOn) return;
  const context = (audio ??= new AudioContext());
  // A browser lets a page sound only after a tap.
  context.resume();
  TUNES[tune].forEach((semitones, nth) => {
    const start = context.currentTime + nth * NOTE_SECONDS;
    const [tone, volume] = [context.createOscillator(), context.createGain()];
    tone.type = "triangle";
    tone.frequency.value = MIDDLE_C * 2 ** (semitones / 12);
    volume.gain.setValueAtTime(0.2, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 3 * NOTE_SECONDS);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 3 * NOTE_SECONDS);
  });
}

function toggle() {
  isOn = !isOn;
  ownStorage.set("sound", isOn ? "on" : null);
  play("deal");
}

export const soundButton = () =>
  iconButton(isOn ? "sound" : "silent", t("room-sound"), toggle, { "aria-pressed": String(isOn) });
