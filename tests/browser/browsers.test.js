// The oldest browsers that the page supports: linters hold it to them, and older ones are told.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ESLint } from "eslint";
import stylelint from "stylelint";
import config from "./stylelint.config.js";
import { expect, test } from "./support/fixtures.js";
import { solutionOf } from "./support/play.js";
import { WebKit } from "./support/webkit.js";

test("a hand is played in WebKit", async ({ server }) => {
  const webKit = new WebKit();
  try {
    await webKit.start();
    await webKit.open(server.url);
    await webKit.click(".home .primary");
    const cards = () =>
      webKit.evaluate(() =>
        [...document.querySelectorAll("button.card")].map((card) => ({
          name: card.getAttribute("aria-label"),
          width: card.offsetWidth,
        })),
      );
    await expect
      .poll(async () => (await cards()).filter(({ width }) => width > 80))
      .toHaveLength(4);
    const folder = process.env.SCREENSHOTS;
    if (folder) writeFileSync(`${folder}/webkit.png`, await webKit.screenshot());

    const card = (value) => `button.card:enabled[aria-label^="${value}, "]`;
    for (const { left, sign, right } of solutionOf((await cards()).map(({ name }) => name)).steps) {
      await webKit.click(card(left));
      await webKit.click(`[aria-label="${sign}"]`);
      await webKit.click(`${card(right)}[aria-pressed=false]`);
    }
    await expect.poll(() => webKit.evaluate(() => document.body.innerText)).toContain("Hand 2");
  } finally {
    await webKit.stop();
  }
});

test("ESLint refuses syntax and web APIs that one of the browsers lacks", async () => {
  const cwd = join(import.meta.dirname, "../..");
  const eslint = new ESLint({ cwd, overrideConfigFile: "tests/browser/eslint.config.js" });
  for (const [code, rule] of [
    ["/(?<!a)b/.test('')", "es-x/no-regexp-lookbehind-assertions"],
    ["class { static {} }", "es-x/no-class-static-block"],
    ["(list) => list.findLast(Boolean)", "es-x/no-array-prototype-findlast-findlastindex"],
    ["Object.groupBy([], String)", "es-x/no-object-groupby"],
    ["new CompressionStream('gzip')", "compat/compat"],
    ["AbortSignal.any([])", "no-restricted-properties"],
    ["(element) => element.checkVisibility()", "no-restricted-properties"],
    ["(element) => element.ariaLabel", "no-restricted-properties"],
  ]) {
    const filePath = "src/web/page/sample.js";
    const [{ messages }] = await eslint.lintText(`export const sample = ${code};`, { filePath });
    expect
      .soft(
        messages.map(({ ruleId }) => ruleId),
        code,
      )
      .toContain(rule);
  }
});

test("stylelint refuses CSS that one of the browsers lacks", async () => {
  const isRefused = async (code) => (await stylelint.lint({ code, config })).errored;
  expect(await isRefused("a { width: 1vw; }")).toBe(false);
  for (const code of [
    "a { width: 1cqw; }",
    "a { --w: min(100cqh, 1rem); }",
    "a { height: 100dvh; }",
    "a { --line: color-mix(in srgb, red 16%, blue); }",
    "a { translate: 1px; }",
    "a:has(b) { color: red; }",
    "a { b { color: red; } }",
    "@container (min-width: 1px) { a { color: red; } }",
    "@media (width > 1px) { a { color: red; } }",
  ]) {
    expect.soft(await isRefused(code), code).toBe(true);
  }
});

test("an older browser gets a sentence in its language, and no spinner", async ({
  newPlayer,
  server,
}) => {
  for (const [options, lacks, words] of [
    [{}, "delete AbortSignal.prototype.throwIfAborted", "This browser is too old"],
    [{ locale: "es" }, "delete window.WritableStream", "Este navegador"],
  ]) {
    const page = await newPlayer(options);
    await page.addInitScript(lacks);
    await page.goto(server.url);
    await expect(page.locator("body")).toContainText(words, { useInnerText: true });
    await expect(page.locator(".spinner")).toBeHidden();
  }
});

test("the first load is under 70 kB", async ({ newPlayer, server }) => {
  // Hindi has the longest texts.
  const page = await newPlayer({ locale: "hi" });
  await page.goto(server.url);
  await expect(page.locator(".home")).toBeVisible();
  const bytes = await page.evaluate(() =>
    performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0),
  );
  expect(bytes).toBeGreaterThan(30_000);
  expect(bytes).toBeLessThan(70_000);
});
