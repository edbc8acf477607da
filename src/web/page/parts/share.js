// Getting a link, a result or a file out of the page.

/** @import { View } from "../router.js" */
import { button, h } from "../dom.js";
import { downloadInTelegram, shareInTelegram } from "../telegram.js";
import { t } from "../texts.js";
import { openDialog, toast } from "./frame.js";
import { icon } from "./icons.js";

/** @param {string} query */
export const linkTo = (query) => new URL(`./${query}`, location.href).href;

/** By Telegram's chat picker, a phone's share sheet, or else the clipboard. @param {string} url @param {string} text */
export function share(url, text) {
  if (shareInTelegram(url, text)) return;
  const whole = `${text}\n${url}`;
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return copy(whole);
  navigator.share({ text, url }).catch((error) => error.name === "AbortError" || copy(whole));
}

/** Plain HTTP has no `navigator.clipboard`, and the old command works everywhere. @param {string} text */
export function copy(text) {
  const focused = document.activeElement;
  const field = h(
    "textarea",
    { class: "unseen", readonly: true, rows: 4, "aria-label": t("copy") },
    text,
  );
  ([...document.querySelectorAll("dialog")].at(-1) ?? document.body).append(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  if (isCopied) return toast(t("copied"));
  field.className = "";
  openDialog(t("copy-by-hand"), field);
  field.select();
}

/** A link to read, with a button that copies it. @param {string} label @param {string} url */
export function linkField(label, url) {
  const input = h("input", {
    readonly: true,
    dir: "ltr",
    value: url,
    onfocus: () => input.select(),
  });
  return h(
    "div",
    { class: "inline-form" },
    h("label", { class: "field" }, h("span", {}, label), input),
    button(t("copy"), () => copy(url)),
  );
}

/** @param {() => void} ask */
export const csvButton = (ask) => button([icon("download"), t("csv")], ask);

/** Downloads each file that the server offers while the screen is open. @param {View} view */
export function takeFiles(view) {
  view.on("file", ({ url, name }) => {
    // Every tab of the player may be offered it.
    if (!document.hidden && !downloadInTelegram(url, name))
      h("a", { href: url, download: name }).click();
  });
}
