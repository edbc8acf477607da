// Telegram, as far as the table meets it: a Bot API on this machine, launch data, and a client.

import { createHmac } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

export const TOKEN = "4242:test";

const ME = {
  id: 4242,
  is_bot: true,
  first_name: "24",
  username: "make24_test_bot",
  can_join_groups: true,
  can_read_all_group_messages: false,
  supports_inline_queries: false,
  can_connect_to_business: false,
  has_main_web_app: true,
};
const now = () => Math.floor(Date.now() / 1000);

/** It checks nothing: the strict one is in `tests/support/`. */
export class BotApi {
  url = "";
  /** The texts that the bot has sent. */
  sent = [];
  #updates = [];
  #lastId = 0;
  #listener = createServer(async (request, response) => {
    const method = request.url.split("/").at(-1).toLowerCase();
    const body = await text(request).catch(() => "");
    const result = await this.#answer(method, JSON.parse(body || "{}"));
    response.end(JSON.stringify({ ok: true, result }));
  });

  async start() {
    await once(this.#listener.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#listener.address().port}`;
  }

  /** A command, or any other text, in the user's private chat. */
  command(user, command) {
    const message = {
      ...this.#message(user.id, command),
      from: { ...user, is_bot: false },
      entities:
        command[0] === "/" ? [{ type: "bot_command", offset: 0, length: command.length }] : [],
    };
    this.#updates.push({ update_id: message.message_id, message });
  }

  close() {
    this.#listener.close();
  }

  #message(id, text) {
    return { message_id: ++this.#lastId, date: now(), chat: { id, type: "private" }, text };
  }

  async #answer(method, parameters) {
    switch (method) {
      case "getme":
        return ME;
      case "getwebhookinfo":
        return { url: "", has_custom_certificate: false, pending_update_count: 0 };
      case "getmydescription":
      case "getmyshortdescription":
        return { description: "" };
      case "getupdates":
        await sleep(200);
        return this.#updates.splice(0);
      case "sendmessage":
        this.sent.push(parameters.text);
        return this.#message(parameters.chat_id, parameters.text);
      default:
        return true;
    }
  }
}

/** The fragment with which a client opens the page for a user. */
export function launch(user, { token = TOKEN, theme = {}, platform = "android", ...more } = {}) {
  const fields = { auth_date: now(), signature: "x", user: JSON.stringify(user), ...more };
  const data = new URLSearchParams(fields);
  data.sort();
  const lines = [...data].map((field) => field.join("=")).join("\n");
  const secret = createHmac("sha256", "WebAppData").update(token).digest();
  data.set("hash", createHmac("sha256", secret).update(lines).digest("hex"));
  return `#${new URLSearchParams({
    tgWebAppData: data,
    tgWebAppVersion: "8.0",
    tgWebAppPlatform: platform,
    tgWebAppThemeParams: JSON.stringify(theme),
  })}`;
}

/** The one function that each client calls with an event, and how it listens. */
export const CLIENTS = {
  android: { calls: "Telegram.WebView.receiveEvent", listens: "proxy" },
  ios: { calls: "TelegramGameProxy.receiveEvent", listens: "proxy" },
  macos: { calls: "TelegramGameProxy.receiveEvent", listens: "proxy" },
  tdesktop: { calls: "TelegramGameProxy.receiveEvent", listens: "proxy" },
  legacy: { calls: "TelegramGameProxy.receiveEvent", listens: "external" },
};

/** What a client needs in each event that the page may send, as a type or a list of values. */
const EVENTS = {
  ready: {},
  expand: {},
  request_safe_area: {},
  request_content_safe_area: {},
  set_background_color: { color: "string" },
  set_header_color: { color: "string" },
  setup_back_button: { is_visible: "boolean" },
  setup_closing_behavior: { need_confirmation: "boolean" },
  setup_swipe_behavior: { allow_vertical_swipe: "boolean" },
  trigger_haptic_feedback: { type: ["impact", "notification", "selection_change"] },
  open_link: { url: "string" },
  open_tg_link: { path_full: "string" },
  request_file_download: { url: "string", file_name: "string" },
};

/** Gives the page a client's bridge. The list that it returns fills with the page's events. */
export async function fakeClient(page, platform = "android") {
  const events = [];
  // What this throws is an error in the page, and so fails the test.
  await page.exposeFunction("toClient", (name, json) => {
    const [fields, data] = [EVENTS[/^web_app_(.*)/.exec(name)?.[1]], JSON.parse(json)];
    const fits = ([key, kind]) =>
      Array.isArray(kind) ? kind.includes(data[key]) : typeof data[key] === kind;
    if (!fields || !Object.entries(fields).every(fits)) throw new Error(`${name} ${json}`);
    events.push({ name, ...data });
  });
  await page.addInitScript((listens) => {
    if (listens === "proxy") window.TelegramWebviewProxy = { postEvent: window.toClient };
    else
      window.external.notify = (envelope) => {
        const { eventType, eventData } = JSON.parse(envelope);
        window.toClient(eventType, JSON.stringify(eventData));
      };
  }, CLIENTS[platform].listens);
  return events;
}

/** Sends an event as the client in the page's launch parameters does. */
export function fromClient(page, name, data = null) {
  const platform = new URLSearchParams(new URL(page.url()).hash.slice(1)).get("tgWebAppPlatform");
  return page.evaluate(`window.${CLIENTS[platform].calls}("${name}", ${JSON.stringify(data)})`);
}
