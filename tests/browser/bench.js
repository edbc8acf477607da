// How fast the page loads on a slow network, and how fast it answers a tap on a slow phone.
// Run `cargo build --release`, then `npm run bench` here; add `loads` or `taps` for one half.

import { once } from "node:events";
import { readdirSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";
import { button, card, hand, solutionOf } from "./support/play.js";
import { Server } from "./support/server.js";

const BYTES_PER_MS = 1_600_000 / 8 / 1000;
const ROUND_TRIP_MS = 150;
const LOADS = 9;
const ROUNDS_OF_TAPS = 12;
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
const spread = (values) =>
  [
    ["median", 0.5],
    ["p95", 0.95],
    ["worst", 1],
  ]
    .map(([name, share]) => `${name} ${Math.round(percentile(values, share))} ms`)
    .join(", ");
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

/**
 * A slow line to the server, shared by all connections. Unlike the browser's own throttling, it
 * charges each new connection its handshake.
 */
async function slowLine(url) {
  const line = { received: 0 };
  const freeAt = { up: 0, down: 0 };
  function carry(from, to, way, openAt) {
    let delivered = Promise.resolve();
    from.setNoDelay().on("error", () => to.destroy());
    from.on("data", (chunk) => {
      if (way === "down") line.received += chunk.length;
      freeAt[way] = Math.max(freeAt[way], performance.now()) + chunk.length / BYTES_PER_MS;
      const wait = Math.max(freeAt[way], openAt) + ROUND_TRIP_MS / 2 - performance.now();
      const due = new Promise((done) => setTimeout(done, wait));
      delivered = Promise.all([delivered, due]).then(() => to.write(chunk));
    });
    from.on("end", () => delivered.then(() => to.end()));
  }
  const listener = createServer((near) => {
    const far = connect(new URL(url).port, "127.0.0.1");
    carry(near, far, "up", performance.now() + ROUND_TRIP_MS);
    carry(far, near, "down", 0);
  });
  await once(listener.listen(0, "127.0.0.1").unref(), "listening");
  return Object.assign(line, { url: `http://127.0.0.1:${listener.address().port}/` });
}

/** A newcomer with an empty cache presses Play as soon as it is there. Says when the cards show. */
async function timeToCards(browser, url, prepare) {
  const page = await browser.newPage(PHONE);
  await prepare?.(await page.context().newCDPSession(page));
  await page.addInitScript(() => {
    window.cardsShown = new Promise((done) => {
      new MutationObserver(() => {
        document.querySelector(".home .primary:not([aria-busy])")?.click();
        if (document.querySelector("button.card .face"))
          requestAnimationFrame(() => setTimeout(() => done(performance.now())));
      }).observe(document, { childList: true, subtree: true });
    });
  });
  await page.goto(url, { waitUntil: "commit" });
  const ms = await page.evaluate(() => window.cardsShown);
  await page.waitForLoadState("networkidle");
  await page.close();
  return ms;
}

/** The compressed size of every screen's files together, with the English texts. */
async function sizeOfAll(url) {
  const [base] = /static\/\w+\//.exec(await (await fetch(url)).text());
  const names = readdirSync(join(import.meta.dirname, "../../src"), { recursive: true });
  const entries = names.flatMap(
    (name) => /^features\/\w+\/page\/(\w+\/.*)\.js$/.exec(name)?.[1] ?? [],
  );
  const texts = ["texts/en.json", ...entries.map((entry) => `texts/${entry}/en.json`)];
  const files = [...names.filter((name) => /\.(js|css)$/.test(name)), ...texts];
  let bytes = 0;
  for (const path of ["", ...files.map((name) => base + name)]) {
    const response = await fetch(url + path);
    if (!response.ok) throw new Error(`the binary has no ${path}: build it again`);
    bytes += Number(response.headers.get("content-length"));
    await response.arrayBuffer();
  }
  return bytes;
}

/** From each touch to the next paint, by the browser's Event Timing, which counts in steps of 8 ms. */
async function timeTaps(page, targets) {
  const SHORTEST_REPORTED_MS = 16;
  await page.context().setOffline(true);
  const device = await page.context().newCDPSession(page);
  await device.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.evaluate((durationThreshold) => {
    window.taps = new Map();
    new PerformanceObserver((list) => {
      for (const { interactionId: id, duration } of list.getEntries())
        if (id) window.taps.set(id, Math.max(duration, window.taps.get(id) ?? 0));
    }).observe({ type: "event", durationThreshold });
  }, SHORTEST_REPORTED_MS);

  for (const target of targets) {
    // Finding the target is work for the page, which must be over before the tap.
    const { x, y, width, height } = await target.boundingBox();
    await page.waitForTimeout(100);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.waitForTimeout(200);
  }
  const reported = await page.evaluate(() => [...window.taps.values()]);
  await page.close();
  return targets.map((_, at) => reported[at] ?? SHORTEST_REPORTED_MS);
}

/** Two steps of a hand and their undoing, over and over, while its clock runs. */
async function tapsInPlay(browser, url) {
  const page = await browser.newPage(PHONE);
  await page.goto(url);
  await button(page, "Play").tap();
  const { steps } = solutionOf(await hand(page));
  await page.waitForLoadState("networkidle");
  const round = steps
    .slice(0, 2)
    .flatMap(({ left, sign, right }) => [
      card(page, left),
      button(page, sign),
      card(page, right, { pressed: false }),
    ]);
  round.push(button(page, "Undo"), button(page, "Undo"));
  return timeTaps(page, Array(ROUNDS_OF_TAPS).fill(round).flat());
}

/** What the browser and the machine take by themselves. */
async function tapsOnABareButton(browser) {
  const page = await browser.newPage(PHONE);
  await page.setContent(`<meta name="viewport" content="width=device-width">
    <button onclick="this.textContent++">0</button>`);
  return timeTaps(page, Array(2 * ROUNDS_OF_TAPS).fill(page.getByRole("button")));
}

const throttle = async (device) => {
  await device.send("Network.enable");
  await device.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: ROUND_TRIP_MS,
    downloadThroughput: BYTES_PER_MS * 1000,
    uploadThroughput: BYTES_PER_MS * 1000,
  });
};

async function reportLoads(browser, url) {
  console.log(`All files of every screen, compressed: ${kilobytes(await sizeOfAll(url))}`);
  const line = await slowLine(url);
  const [throttled, relayed] = [[], []];
  for (let load = 0; load < LOADS; load++) {
    throttled.push(await timeToCards(browser, url, throttle));
    relayed.push(await timeToCards(browser, line.url));
  }
  console.log(`Received in a first load, with headers: ${kilobytes(line.received / LOADS)}`);
  console.log(`Cards, on the browser's own throttling: ${spread(throttled)}`);
  console.log(`Cards, on a line with TCP's handshakes: ${spread(relayed)}`);
}

async function reportTaps(browser, url) {
  const taps = await tapsInPlay(browser, url);
  console.log(`Tap to paint, offline, CPU slowed 4×, ${taps.length} taps: ${spread(taps)}`);
  console.log(`The same on a page with one button: ${spread(await tapsOnABareButton(browser))}`);
}

const only = process.argv[2];
const server = new Server("release");
const browser = await chromium.launch(launchOptions);
try {
  await server.start({ MAKE24_ROUND_SECONDS: "60" });
  if (only !== "taps") await reportLoads(browser, server.url);
  if (only !== "loads") await reportTaps(browser, server.url);
} finally {
  await browser.close();
  await server.remove();
}
