// A QR code, as the server has drawn it.

/** @import { Qr } from "../protocol.js" */
import { svg } from "../dom.js";

/** The blank border that a scanner needs, in the code's own squares. */
const QUIET_ZONE = 3;

/** @param {Qr} qr @param {string} label */
export function qrCode({ size, path }, label) {
  const side = size + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  return svg(
    "svg",
    { class: "qr", viewBox, role: "img", "aria-label": label },
    svg("path", { d: path }),
  );
}
