// Telegram's bridge for Mini Apps. Outside Telegram, nothing here has any effect.

/**
 * @typedef {object} Bridge
 * @property {{ postEvent(name: string, json: string): void }} [TelegramWebviewProxy]
 * @property {{ WebView: { receiveEvent: typeof receive } }} [Telegram] Android calls this.
 * @property {{ receiveEvent: typeof receive }} [TelegramGameProxy] iOS, macOS and Desktop call this.
 * @property {{ notify?(envelope: string): void }} [external] Older clients listen here.
 */
/** @typedef {Record<string, unknown>} EventData */

const bridge = /** @type {Bridge} */ (/** @type {unknown} */ (window));
const launch = new URLSearchParams(location.hash.slice(1));
const root = document.documentElement;

export const initData = launch.get("tgWebAppData") ?? "";
export const inTelegram = launch.has("tgWebAppVersion") || initData !== "";

const signed = new URLSearchParams(initData);
export const startParameter =
  new URLSearchParams(location.search).get("tgWebAppStartParam") ?? signed.get("start_param");
export const userId = String(parse(signed.get("user")).id);
export const userLanguage = String(parse(signed.get("user")).language_code ?? navigator.language);

/** @param {unknown} json @returns {EventData} */
function parse(json) {
  try {
    return Object(JSON.parse(String(json)));
  } catch {
    return {};
  }
}

/**
 * Sends an event, and says whether the client is new enough to know it.
 * @param {string} since
 * @param {string} name
 * @param {EventData} [eventData]
 */
function post(since, name, eventData = {}) {
  const version = launch.get("tgWebAppVersion") ?? "6.0";
  if (!inTelegram || version.localeCompare(since, "en", { numeric: true }) < 0) return false;
  const eventType = `web_app_${name}`;
  if (bridge.TelegramWebviewProxy) {
    bridge.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  } else if (bridge.external?.notify) {
    bridge.external.notify(JSON.stringify({ eventType, eventData }));
  } else if (parent !== window) {
    // The content security policy lets only Telegram's web clients be the parent.
    parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
  } else {
    return false;
  }
  return true;
}

/** Dispatches the client's events, under their own names. */
export const telegramEvents = new EventTarget();

/** @param {string} name @param {EventData} [data] */
function receive(name, data) {
  if (name === "theme_changed") applyTheme(Object(data?.theme_params));
  if (name === "safe_area_changed") applyInsets("device", data);
  if (name === "content_safe_area_changed") applyInsets("client", data);
  if (name === "visibility_changed" && !data?.is_visible) return;
  telegramEvents.dispatchEvent(new Event(name));
}

/** @param {string} kind @param {EventData} [insets] */
function applyInsets(kind, insets) {
  for (const side of ["top", "bottom", "left", "right"]) {
    root.style.setProperty(`--${kind}-${side}`, `${Number(insets?.[side]) || 0}px`);
  }
}

/** @param {EventData} theme */
function applyTheme(theme) {
  /** @param {string[]} keys */
  const colour = (...keys) =>
    keys.map((key) => String(theme[`${key}_color`])).find((value) => /^#[\da-f]{6}$/i.test(value));
  const [background, text] = [colour("secondary_bg", "bg"), colour("text")];
  if (!background || !text) return;
  const [accent, onAccent] = [colour("button") ?? "#2481cc", colour("button_text") ?? "#ffffff"];
  root.dataset.theme = isDark(background) ? "dark" : "light";
  root.style.setProperty("--bg", background);
  root.style.setProperty("--ink", channels(text).join(" "));
  root.style.setProperty("--surface", colour("section_bg", "bg") ?? background);
  // White on Telegram's own blues is too faint to read.
  const deepened = `rgb(${channels(accent).map((part) => Math.round(0.76 * part))})`;
  root.style.setProperty("--accent", isDark(onAccent) ? accent : deepened);
  root.style.setProperty("--on-accent", onAccent);
  root.style.setProperty("--highlight", isDark(background) ? accent : deepened);
  post("6.1", "set_background_color", { color: background });
  post("6.9", "set_header_color", { color: background });
}

/** Red, green and blue. @param {string} hex */
const channels = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

/** @param {string} hex */
function isDark(hex) {
  const [red, green, blue] = channels(hex);
  return 0.299 * red + 0.587 * green + 0.114 * blue < 128;
}

export function startTelegram() {
  if (!inTelegram) return;
  bridge.TelegramGameProxy = { receiveEvent: receive };
  bridge.Telegram = { WebView: bridge.TelegramGameProxy };
  addEventListener("message", ({ source, data }) => {
    const { eventType, eventData } = parse(data);
    if (source === parent && typeof eventType === "string") receive(eventType, Object(eventData));
  });
  applyTheme(parse(launch.get("tgWebAppThemeParams")));
  post("6.0", "ready");
  post("6.0", "expand");
  post("8.0", "request_safe_area");
  post("8.0", "request_content_safe_area");
}

/** @param {boolean} visible */
export const showBackButton = (visible) =>
  post("6.1", "setup_back_button", { is_visible: visible });

/** A swipe down would minimise the app in the middle of a drag. @param {boolean} allowed */
export const allowSwipe = (allowed) =>
  post("7.7", "setup_swipe_behavior", { allow_vertical_swipe: allowed });

/** @param {boolean} wanted */
export const confirmClosing = (wanted) =>
  post("6.2", "setup_closing_behavior", { need_confirmation: wanted });

/** @param {"select" | "join" | "success" | "error"} feel */
export function haptic(feel) {
  const event = {
    select: { type: "selection_change" },
    join: { type: "impact", impact_style: "light" },
    success: { type: "notification", notification_type: "success" },
    error: { type: "notification", notification_type: "error" },
  }[feel];
  if (post("6.1", "trigger_haptic_feedback", event)) return;
  if (feel === "success" && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(20);
}

/** @param {string} url @param {string} text */
export function shareInTelegram(url, text) {
  const query = `url=${encodeURIComponent(url)}&text=${encodeURIComponent(text)}`;
  return post("6.1", "open_tg_link", { path_full: `/share/url?${query}` });
}

/** @param {string} url @param {string} name */
export const downloadInTelegram = (url, name) =>
  post("8.0", "request_file_download", { url, file_name: name }) ||
  post("6.0", "open_link", { url });
