// Dragging one card onto another, by finger, pen or mouse.

/** A press that moves less than this many pixels is a tap. */
const SLACK = 10;

/**
 * @param {HTMLButtonElement[]} cards
 * @param {{ tap(place: number): void, drop(from: number, to: number): void }} actions
 */
export function watchCards(cards, { tap, drop }) {
  cards.forEach((card, place) => {
    /** @type {{ id: number, x: number, y: number, boxes: (DOMRect | null)[] } | null} */
    let press = null;
    let hasMoved = false;

    /** @param {PointerEvent} event */
    const placeUnder = ({ clientX: x, clientY: y }) =>
      press?.boxes.findIndex(
        (box) => box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom,
      ) ?? -1;

    const release = () => {
      press = null;
      card.style.translate = "";
      cards.forEach((other) => other.classList.remove("dragged", "under-drag"));
    };

    card.addEventListener("pointerdown", (event) => {
      if (event.button !== 0 || card.disabled) return;
      const boxes = cards.map((other) => (other.hidden ? null : other.getBoundingClientRect()));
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
      card.style.translate = `${x}px ${y}px`;
      const under = placeUnder(event);
      cards.forEach((other, at) =>
        other.classList.toggle("under-drag", at === under && at !== place),
      );
    });

    card.addEventListener("pointerup", (event) => {
      if (press?.id !== event.pointerId) return;
      const under = placeUnder(event);
      release();
      if (!hasMoved) return;
      // A hasty tap smears, and may bring no click.
      if (under === place) tap(place);
      else if (under >= 0) drop(place, under);
    });

    card.addEventListener("lostpointercapture", release);

    card.addEventListener("click", (event) => {
      // A click from the keyboard has no `detail`.
      if (!hasMoved || event.detail === 0) tap(place);
      hasMoved = false;
    });
  });
}
