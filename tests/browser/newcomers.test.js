// The first five minutes at the table, and Persian.

import { makeClass, paste } from "./support/classes.js";
import { expect, test } from "./support/fixtures.js";
import { IN_PLAY, inspect, speak } from "./support/inspect.js";
import {
  button,
  endGame,
  heading,
  link,
  startFrom,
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
  await startFrom(page, `${server.url}?at=daily`);
  await button(page, "Go back to it").click();
  for (const number of [1, 2, 3]) {
    await expect(heading(page, `Hand ${number}`)).toBeVisible();
    await button(page, "Skip").click();
    await button(page, "Skip").click();
  }
  await inspect("first run lost", link(page, "Try Practice"));
  await link(page, "had to wait").click();
  await button(page, "Start").click();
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

/** An element's characters, in the order in which they are drawn on one line from left to right. */
const drawn = (locator) =>
  locator.evaluate((element) => {
    element.style.whiteSpace = "nowrap";
    const [walker, letters] = [document.createTreeWalker(element, NodeFilter.SHOW_TEXT), []];
    for (let text; (text = walker.nextNode());) {
      text.data.split("").forEach((letter, at) => {
        const range = new Range();
        range.setStart(text, at);
        range.setEnd(text, at + 1);
        const { left, width } = range.getBoundingClientRect();
        if (width > 0) letters.push({ letter, left });
      });
    }
    letters.sort((a, b) => a.left - b.left);
    return letters.map(({ letter }) => letter.replace(/\s/, " ")).join("");
  });

test("in Persian a quoted sum, the signs and a date keep their order", async ({
  newPlayer,
  server,
}) => {
  const page = await newPlayer({ locale: "fa-IR" });
  await page.goto(`${server.url}?at=practice`);
  await page.locator(".dock .primary").click();
  await expect(page.locator("button.card .face")).toHaveCount(4);
  await page.locator(".tool").last().click();
  await page.locator(".typing input").fill("6*1-12+");
  await page.keyboard.press("Enter");
  await expect.poll(() => drawn(page.locator(".talk .bad"))).toContain("6*1-12+");

  await page.goto(`${server.url}?at=help`);
  await expect.poll(() => drawn(page.getByText("A=1"))).toContain("+ − × ÷");

  await page.goto(`${server.url}?at=challenges`);
  await page.locator("form .primary").click();
  await expect(page).toHaveURL(/at=results/);
  await page.goBack();
  // The results have a date too, and go from under a measurement that starts too soon.
  await expect(page.locator("form .primary")).toBeVisible();
  await expect.poll(() => drawn(page.getByText(/\d{4}-\d\d-\d\d/))).toMatch(/\d{4}-\d\d-\d\d/);
});

test("in Persian, Latin names stand at the right of a list", async ({ page, server }) => {
  await makeClass(page, server.url, "7B");
  await paste(page, "Ann Lee\nسارا");
  await expect(link(page, "Ann Lee")).toBeVisible();
  await speak(page, "fa");
  const rights = await page.locator(".rows .name").evaluateAll((names) =>
    names.map((name) => {
      const range = new Range();
      range.selectNodeContents(name);
      return Math.round(range.getBoundingClientRect().right);
    }),
  );
  expect(rights).toEqual([rights[0], rights[0]]);
});

test("times are cut, as in the chat and the files", async ({ page, server }) => {
  await page.goto(server.url);
  await expect(button(page, "Play")).toBeVisible();
  const shown = await page.evaluate(async () => {
    const { duration } = await import(document.querySelector("link[href$='texts.js']").href);
    return [4290, 59_999, 60_000, 101_900].map(duration);
  });
  expect(shown.join().replace(/\s/g, " ")).toBe("4.2 s,59.9 s,1:00,1:41");
});
