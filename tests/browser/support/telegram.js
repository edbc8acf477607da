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

  /** A command in the user's private chat. */
  command(user, command) {
    const message = {
      ...this.#message(user.id, command),
      from: { ...user, is_bot: false },
      entities: [{ type: "bot_command", offset: 0, length: command.length }],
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
export function launch(user, { token = TOKEN, theme = {}, ...more } = {}) {
  const fields = { auth_date: now(), signature: "x", user: JSON.stringify(user), ...more };
  const data = new URLSearchParams(fields);
  data.sort();
  const lines = [...data].map((field) => field.join("=")).join("\n");
  const secret = createHmac("sha256", "WebAppData").update(token).digest();
  data.set("hash", createHmac("sha256", secret).update(lines).digest("hex"));
  return `#${new URLSearchParams({
    tgWebAppData: data,
    tgWebAppVersion: "8.0",
    tgWebAppPlatform: "android",
    tgWebAppThemeParams: JSON.stringify(theme),
  })}`;
}

/** Gives the page a phone client's bridge. The list that it returns fills with the page's events. */
export async function fakeClient(page) {
  const events = [];
  await page.exposeFunction("toClient", (name, json) => {
    events.push({ name, ...JSON.parse(json) });
  });
  await page.addInitScript(() => (window.TelegramWebviewProxy = { postEvent: window.toClient }));
  return events;
}

export const fromClient = (page, name, data) =>
  page.evaluate((event) => window.Telegram.WebView.receiveEvent(...event), [name, data]);
