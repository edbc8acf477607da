// The first five minutes at the table, and Persian.

import { expect, test } from "./support/fixtures.js";
import { IN_PLAY, inspect } from "./support/inspect.js";
import {
  button,
  endGame,
  heading,
  link,
  startRun,
  status,
  tapStep,
} from "./support/play.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("the guided hand points at each tap, leads back from a stray one, and has no clock", async ({
  page,
  server,
}) => {
  await page.goto(server.url);
  await link(page, "New to 24?").click();
  await inspect("guide", status(page, "First a card: tap 2"), IN_PLAY);
  await expect(page.getByRole("timer")).toHaveCount(0);
  await tapStep(page, { left: 7, sign: "divided by", right: 4 });
  await expect(status(page, "tap Undo")).toBeVisible();
  for (const prompt of ["Undo", "2", "+", "6", "7", "−", "4", "×", "8"]) {
    await expect(status(page, `tap ${prompt}`)).toBeVisible();
    await page.locator(".prompted").tap();
  }
  await inspect("guide over", heading(page, "That makes 24"), { fleeting: true });
  await button(page, "Practice").click();
  await expect(heading(page, "Hand 1")).toBeVisible();
});

test("a first run that is lost offers practice, and a link that had to wait", async ({
  page,
  server,
}) => {
  await startRun(page, server.url);
  await page.goto(`${server.url}?at=daily`);
  await button(page, "Go back to it").click();
  for (const number of [1, 2, 3]) {
    await expect(heading(page, `Hand ${number}`)).toBeVisible();
    await button(page, "Skip").click();
    await button(page, "Skip").click();
  }
  await inspect("first run lost", link(page, "Try Practice"));
  await link(page, "had to wait").click();
  await expect(heading(page, "Hand 1 of 5")).toBeVisible();
  await endGame(page);
  await expect(link(page, "had to wait")).toHaveCount(0);
});

test("in Persian the page reads from the right, and cards, signs and sums from the left", async ({
  newPlayer,
  server,
}) => {
  const page = await newPlayer({ locale: "fa-IR" });
  const fetched = [];
  page.on("request", (request) => fetched.push(/texts\/(.*)\.json/.exec(request.url())?.[1]));
  await page.goto(`${server.url}?at=guide`);
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  await expect(page.locator(".card")).toHaveCount(4);
  const lefts = (all) => all.map((one) => one.getBoundingClientRect().left);
  const [first, second] = await page.locator(".card").evaluateAll(lefts);
  const signs = await page.locator(".sign").evaluateAll(lefts);
  expect(first).toBeLessThan(second);
  expect(signs).toEqual(signs.toSorted((a, b) => a - b));

  await page.goto(`${server.url}?at=coach`);
  const [three, eight] = await page
    .getByText("3 × 8")
    .first()
    .evaluate((element) => {
      const text = document.createTreeWalker(element, NodeFilter.SHOW_TEXT).nextNode();
      return ["3", "8"].map((digit) => {
        const range = new Range();
        range.setStart(text, text.data.indexOf(digit));
        range.setEnd(text, text.data.indexOf(digit) + 1);
        return range.getBoundingClientRect().left;
      });
    });
  expect(three).toBeLessThan(eight);
  expect(fetched.filter((name) => name && !name.endsWith("fa"))).toEqual([]);
});
