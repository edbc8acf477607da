// Motion is decoration: the state has always changed before it starts, and nothing waits for it.

import { h, make } from "../dom.js";
import { icon } from "../parts/icons.js";
import { haptic } from "../telegram.js";

const EASE_OUT = "cubic-bezier(.2, .8, .2, 1)";
const SUITS = /** @type {const} */ (["hearts", "spades", "diamonds", "clubs"]);
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export const prefersStillness = () => reduced.matches;

/** @param {Element} element @param {Keyframe[]} frames @param {KeyframeAnimationOptions} options */
function animate(element, frames, options) {
  if (!reduced.matches)
    element.animate(frames, { easing: EASE_OUT, fill: "backwards", ...options });
}

/**
 * Shows an element for the length of its animation.
 * @param {HTMLElement} ghost @param {Keyframe[]} frames @param {number} duration
 */
function flash(ghost, frames, duration) {
  if (reduced.matches) return;
  ghost.classList.add("ghost");
  document.body.append(ghost);
  ghost.animate(frames, { duration, easing: EASE_OUT }).onfinish = () => ghost.remove();
}

/** @param {Element[]} faces */
export function dealIn(faces) {
  faces.forEach((face, place) => {
    const start = {
      offset: 0,
      opacity: 0,
      transform: `translateY(-35%) rotate(${place * 6 - 12}deg) scale(.8)`,
    };
    animate(face, [start], { duration: 260, delay: place * 40 });
  });
}

/**
 * Shows a card that has left its place once more, sliding from where it lay onto a pile.
 * @param {Element} card @param {DOMRect} place @param {DOMRect} from @param {DOMRect} to
 */
export function slideOnto(card, place, from, to) {
  const [start, end] = [from, to].map(
    ({ x, y }) => `translate(${x - place.x}px, ${y - place.y}px)`,
  );
  const frames = [
    { transform: start, opacity: 1 },
    { opacity: 1, offset: 0.75 },
    { transform: end, opacity: 0 },
  ];
  animate(card, frames, { duration: 260 });
}

/** @param {Element} element */
export const pop = (element) =>
  animate(element, [{ transform: "scale(1.25)", offset: 0 }], { duration: 400 });

/** @param {Element} element */
export function shake(element) {
  const frames = [0, -9, 8, -6, 4, 0].map((x) => ({ transform: `translateX(${x}px)` }));
  animate(element, frames, { duration: 340, easing: "ease-out" });
}

/**
 * Throws suits out from the middle of the screen, behind a word if there is one.
 * @param {string} [word]
 */
export function burst(word) {
  haptic("success");
  const count = 16;
  const reach = Math.min(innerWidth, innerHeight) * 0.55;
  for (let index = 0; index < count; index++) {
    const angle = (2 * Math.PI * index) / count;
    const [x, y] = [Math.cos(angle), Math.sin(angle)].map(
      (part) => part * reach * (0.6 + Math.random() * 0.5),
    );
    const end = { transform: `translate(${x}px, ${y}px) rotate(${x}deg)`, opacity: 0 };
    const spark = make(h("span", { class: "spark" }, icon(SUITS[index % SUITS.length])));
    flash(spark, [{ transform: "scale(.4)" }, { opacity: 1, offset: 0.8 }, end], 800);
  }
  if (!word) return;
  const frames = [
    { transform: "scale(.4)" },
    { transform: "scale(1)", opacity: 1, offset: 0.93 },
    { transform: "scale(1.2)", opacity: 0 },
  ];
  flash(make(h("span", { class: "cheer", "aria-hidden": "true" }, word)), frames, 650);
}
