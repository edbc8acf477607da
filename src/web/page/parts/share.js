// Getting a link, a result or a file out of the page.

/** @import { FileKind, Request } from "protocol" */
import { ask, player } from "../connection.js";
import { button, h, make, topLayer } from "../dom.js";
import { downloadInTelegram, inTelegram, shareInTelegram } from "../telegram.js";
import { t } from "../texts.js";
import { field } from "./forms.js";
import { openDialog, toast } from "./frame.js";
import { icon } from "./icons.js";

/** @typedef {{ table: string, bot: string | null }} Links */

/**
 * The links to a screen, for a browser and for Telegram.
 * @param {string} query @param {string} [start] The bot's parameter.
 */
export const linksTo = (query, start) => ({
  table: `${player?.table}${query}`,
  bot: player?.bot && start ? `${player.bot}?start=${start}` : null,
});

/** Where people can type the table's address. */
export const tableAddress = (table = player?.table) =>
  h("b", { dir: "ltr" }, table?.replace(/^https?:\/\/|\/$/g, ""));

/** Whether its address is a private one, a `.local` name or a name with no dot. */
export const isOnlyOnThisNetwork = () =>
  /^(10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.[\d.]+$|\.(local|lan|internal)$|^[\w-]+$/.test(
    new URL(player?.table ?? location.href).hostname,
  );

/** @param {string} query @param {string} alt */
export const qrCode = (query, alt) => h("img", { class: "qr", src: `api/qr${query}`, alt });

/** @param {Links} links @param {string} text */
export const shareButton = ({ table, bot }, text, look = "primary", label = t("share")) =>
  button([icon("share"), label], () => share((inTelegram && bot) || table, text), look);

/**
 * By Telegram's chat picker, a phone's share sheet, or else the clipboard.
 * @param {string} url @param {string} text
 */
function share(url, text) {
  if (shareInTelegram(url, text)) return;
  const whole = `${text}\n${url}`;
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return copy(whole);
  navigator.share({ text, url }).catch((error) => error.name === "AbortError" || copy(whole));
}

/**
 * Plain HTTP has no `navigator.clipboard`, and the old command works everywhere.
 * @param {string} text
 */
export function copy(text) {
  const focused = document.activeElement;
  const drawing = h(
    "textarea",
    { class: "unseen", readonly: true, rows: 4, "aria-label": t("copy") },
    text,
  );
  const area = /** @type {HTMLTextAreaElement} */ (make(drawing));
  topLayer().append(area);
  area.select();
  const isCopied = document.execCommand("copy");
  area.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  if (isCopied) return toast(t("copied"));
  area.className = "";
  openDialog(t("copy-by-hand"), () => area);
  area.select();
}

/** A link to read, with a button that copies it. @param {string} label @param {string} url */
const linkField = (label, url) =>
  h(
    "div",
    { class: "inline-form" },
    field(
      label,
      h("input", { readonly: true, dir: "ltr", value: url, onfocus: (input) => input.select() }),
    ),
    button(t("copy"), () => copy(url)),
  );

/** @param {Links} links */
export const linkFields = ({ table, bot }) => [
  linkField(t("link"), table),
  bot && linkField(t("link-telegram"), bot),
];

/** A workbook, and after it the same as a CSV file. @param {(kind: FileKind) => Request} request */
export const fileButtons = (request, label = "") => [
  fileButton(request("workbook"), label || t("workbook")),
  fileButton(request("csv"), label ? `${label} (CSV)` : t("csv")),
];

/** A button that downloads the file which a request gives. @param {Request} request @param {string} label */
const fileButton = (request, label) =>
  button([icon("download"), label], async () => {
    const { url, name } = /** @type {{ url: string, name: string }} */ ((await ask(request)).view);
    if (!downloadInTelegram(url, name)) make(h("a", { href: url, download: name })).click();
  });
