// Each test gets a server of its own, and fails on any fault that a browser reports.

import { test as base, expect } from "@playwright/test";
import { SCHOOL_HOST } from "./chromium.js";
import { Relay } from "./relay.js";
import { Server } from "./server.js";
import { BotApi, TOKEN } from "./telegram.js";

export { expect };
export const PUBLIC = "https://table.example.test/";
export const TABLET = { viewport: { width: 768, height: 1024 } };
export const PROJECTOR = { viewport: { width: 1280, height: 720 }, hasTouch: false };

/** Chromium logs a breach of the content security policy as an error. */
async function watch(context, faults) {
  context.on("weberror", (error) => faults.push(`${error.error().stack}`));
  context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  await context.route(
    ({ hostname }) => !["127.0.0.1", SCHOOL_HOST].includes(hostname),
    (route) => {
      faults.push(`a request to ${route.request().url()}`);
      return route.abort();
    },
  );
}

export const test = base.extend({
  /** What the browser logs of a failure that the test itself brings about. */
  provoked: [null, { option: true }],

  faults: async ({ provoked }, use) => {
    const faults = [];
    await use(faults);
    expect(faults.filter((fault) => !provoked?.test(fault))).toEqual([]);
  },

  /** Not yet started. It comes before any browser, and so outlasts them. */
  binary: [
    async ({ faults }, use) => {
      const server = new Server();
      await use(server);
      await server.remove();
      if (server.log.includes("panicked")) faults.push(server.log);
    },
    { auto: true },
  ],

  server: async ({ binary }, use) => {
    await binary.start();
    await use(binary);
  },

  relay: async ({ server }, use) => {
    const relay = new Relay();
    await relay.start(server);
    await use(relay);
    relay.close();
  },

  /** Opens a page in a browser that shares nothing with the others. */
  newPlayer: async ({ browser, faults }, use) => {
    const contexts = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      await watch(context, faults);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  page: async ({ newPlayer }, use) => use(await newPlayer()),
});

/** The bot serves the table, and the tests stand in for Telegram. */
export const withBot = test.extend({
  api: async ({ binary }, use) => {
    const api = new BotApi();
    await api.start();
    await use(api);
    api.close();
    expect(binary.log).not.toContain(TOKEN);
  },
  server: async ({ binary, api }, use) => {
    await binary.startBot({
      TELOXIDE_TOKEN: TOKEN,
      TELOXIDE_API_URL: api.url,
      MAKE24_WEB_URL: PUBLIC,
      MAKE24_ADMINS: "1",
    });
    await use(binary);
  },
});
