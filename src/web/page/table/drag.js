// Tapping the board's buttons, and dragging one card onto another, by finger, pen or mouse.

/** A press that moves less than this many pixels is a tap. */
const SLACK = 10;

/** @param {PointerEvent} event @param {DOMRect} box */
const isOver = ({ clientX: x, clientY: y }, box) =>
  x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

/**
 * @param {HTMLButtonElement[]} cards
 * @param {{ tap(place: number): void, drop(from: number, to: number): void }} actions
 */
export function watchCards(cards, { tap, drop }) {
  cards.forEach((card, place) => {
    /** @type {{ id: number, x: number, y: number, boxes: (DOMRect | null)[] } | null} */
    let press = null;
    let hasMoved = false;
    let isTaken = false;

    /** @param {PointerEvent} event */
    const placeUnder = (event) => press?.boxes.findIndex((box) => box && isOver(event, box)) ?? -1;

    const release = () => {
      press = null;
      card.style.transform = "";
      cards.forEach((other) => other.classList.remove("dragged", "under-drag"));
    };

    card.addEventListener("pointerdown", (event) => {
      if (event.button !== 0 || card.disabled) return;
      const boxes = cards.map((other) => (other.disabled ? null : other.getBoundingClientRect()));
      press = { id: event.pointerId, x: event.clientX, y: event.clientY, boxes };
      hasMoved = false;
      card.setPointerCapture(event.pointerId);
    });

    card.addEventListener("pointermove", (event) => {
      if (press?.id !== event.pointerId) return;
      const [x, y] = [event.clientX - press.x, event.clientY - press.y];
      hasMoved ||= Math.hypot(x, y) > SLACK;
      if (!hasMoved) return;
      card.classList.add("dragged");
      card.style.transform = `translate(${x}px, ${y}px) rotate(-4deg) scale(.9)`;
      const under = placeUnder(event);
      cards.forEach((other, at) =>
        other.classList.toggle("under-drag", at === under && at !== place),
      );
    });

    card.addEventListener("pointerup", (event) => {
      if (press?.id !== event.pointerId) return;
      const under = placeUnder(event);
      release();
      // A mouse's click follows in the same task.
      isTaken = true;
      setTimeout(() => (isTaken = false));
      if (!hasMoved || under === place) tap(place);
      else if (under >= 0) drop(place, under);
    });

    card.addEventListener("lostpointercapture", release);

    card.addEventListener("touchstart", (event) => event.preventDefault());
    card.addEventListener("click", () => {
      // A pointer's tap is taken as it lifts. This is for the keyboard and for screen readers.
      if (!isTaken) tap(place);
    });
  });
}

/**
 * Clicks a button as the finger lifts. Left to itself, the browser first makes sure of the gesture
 * and plays it through as a mouse, which on a slow phone takes longer than drawing the move.
 * @param {HTMLElement} row
 */
export function quickenTaps(row) {
  /** @param {Event} event */
  const buttonOf = ({ target }) => (target instanceof Element ? target.closest("button") : null);
  row.addEventListener("touchstart", (event) => {
    if (!buttonOf(event)) return;
    event.preventDefault();
    buttonOf(event)?.classList.add("held");
  });
  row.addEventListener("pointerup", (event) => {
    const button = buttonOf(event);
    if (!button?.classList.contains("held")) return;
    if (isOver(event, button.getBoundingClientRect())) button.click();
  });
  for (const end of ["pointerup", "pointercancel"])
    row.addEventListener(end, (event) => buttonOf(event)?.classList.remove("held"));
}
