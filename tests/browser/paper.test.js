// Worksheets, cards to cut out and the whiteboard. With SCREENSHOTS set, the PDFs are left there.

import { expect, PROJECTOR, test } from "./support/fixtures.js";
import { FLEETING, IN_PLAY, inspect, speak } from "./support/inspect.js";
import { button, cards, heading, link, namesOf, status, tapWay } from "./support/play.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const LANGUAGES = ["es", "fa", "hi", "id", "pt", "ru", "uk", "zh", "zh-hant", "en"];
const radio = (page, name) => page.getByRole("radio", { name, exact: true });
const handsOn = (leaf) => leaf.locator(".numbers").allInnerTexts();

async function printedPages(page, name, format) {
  const folder = process.env.SCREENSHOTS;
  const pdf = await page.pdf({ format, path: folder && `${folder}/${name} ${format}.pdf` });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
}

/** How many things on paper spill out of their places, or are not black. */
async function faultsInPrint(page) {
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  const faults = await page.locator(".leaf, .leaf *").evaluateAll((all) => {
    const spills = (one) =>
      one.matches(".leaf, .leaf > ol > li") &&
      (one.scrollHeight > one.clientHeight || one.scrollWidth > one.clientWidth);
    return all.filter((one) => spills(one) || getComputedStyle(one).color !== "rgb(0, 0, 0)")
      .length;
  });
  await page.emulateMedia({ media: null });
  return faults;
}

test("three levels print on A4 and Letter, with keys of their own", async ({
  page,
  newPlayer,
  server,
}) => {
  await page.goto(server.url);
  await link(page, "Paper and whiteboard").click();
  await inspect("paper chooser", radio(page, "Worksheet"));
  await radio(page, "Times tables").check();
  for (const name of ["easy", "medium", "hard"]) await page.getByRole("checkbox", { name }).check();
  await button(page, "Make it").click();
  await inspect("worksheets", button(page, "Print"), FLEETING);
  const leaves = page.locator(".leaf");
  await expect(leaves).toHaveCount(6);
  expect(await namesOf(leaves.locator("header .dots"))).toEqual(["Easy", "Medium", "Hard"]);
  await expect(leaves.first()).not.toContainText(/\d [+−×÷] \d/);
  expect(await handsOn(leaves.nth(3))).toEqual(await handsOn(leaves.first()));
  await expect(leaves.nth(3).locator(".ways")).toHaveText(Array(10).fill(/\d × \(?\d|\) × /));
  for (const format of ["A4", "Letter"]) expect(await printedPages(page, "sheet", format)).toBe(6);

  const other = await newPlayer();
  await other.goto(page.url());
  await expect(other.locator(".leaf")).toHaveText(await leaves.allTextContents());

  const code = leaves.first().getByRole("img", { name: "QR" });
  expect(await code.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  const first = (await handsOn(leaves.first()))[0].split(/\s+/);
  await other.goto(server.url + new URL(await code.getAttribute("src"), server.url).search);
  await button(other, "Start").click();
  await expect(other.getByText(`Make ${first.pop()}`, { exact: true })).toBeVisible();
  expect((await namesOf(cards(other))).sort()).toEqual(first.sort());
});

test("sheets and cards are black, and fit their pages in every language", async ({
  page,
  server,
}) => {
  const hands = "248c.3388.abcd.1ddd-2197.1234.237c.1555.aacc.ccdd-312.4477.248a";
  for (const at of ["sheet", "cutouts"]) {
    await page.goto(`${server.url}?at=${at}&hands=${hands}`);
    await expect(page.locator(".leaf")).toHaveCount(4);
    for (const language of LANGUAGES) {
      const before = await page.title();
      await speak(page, language);
      await expect(page).not.toHaveTitle(before);
      await expect(page.locator(".leaf")).toHaveCount(4);
      expect(await faultsInPrint(page), `${at} in ${language}`).toBe(0);
    }
    expect(await printedPages(page, at, "Letter")).toBe(4);
  }
});

test("a card's solutions are printed behind it", async ({ page, server }) => {
  await page.goto(`${server.url}?at=cutouts&hands=3388.1555.1234`);
  await inspect("cards to cut out", button(page, "Print"), FLEETING);
  const [front, back] = [0, 1].map((side) => page.locator(".leaf").nth(side).locator("ol > li"));
  await expect(back.first()).toHaveText("8 ÷ (3 − 8 ÷ 3)");
  expect(await namesOf(front.locator(".dots"))).toEqual(["Hard", "Hard", "Easy"]);
  const [first, second, behindFirst] = await Promise.all(
    [front.nth(0), front.nth(1), back.nth(0)].map((one) => one.boundingBox()),
  );
  expect([behindFirst.x, behindFirst.width]).toEqual(
    [second.x, first.width].map((x) => expect.closeTo(x, 0)),
  );
});

test("an address with no proper hands says so", async ({ page, server }) => {
  await page.goto(`${server.url}?at=sheet&hands=1111.<b>`);
  await expect(status(page, /Line 1 .*no solution.*Line 2/s)).toBeVisible();
  await page.goto(`${server.url}?at=whiteboard`);
  await expect(radio(page, "Worksheet")).toBeVisible();
});

test("the whiteboard shows one hand, and takes a spoken answer", async ({ newPlayer, server }) => {
  const page = await newPlayer({ ...PROJECTOR, hasTouch: true });
  await page.goto(`${server.url}?at=whiteboard&hands=237c.2345-10`);
  await inspect("whiteboard", status(page, "Who has a way?"), IN_PLAY);
  await button(page, "Clock").click();
  await expect(page.getByRole("timer")).toHaveText(/^(60|5\d) s$/);
  await button(page, "Hint").click();
  await expect(status(page, /Aim for|Make \d+ from/)).toBeVisible();
  await tapWay(page);
  await expect(status(page, "That makes 24")).toBeVisible();
  await expect(cards(page)).toHaveCount(4);
  await button(page, "Solution").click();
  await expect(status(page, /Solution 1 of 4 12 \+ 7 \+ 3 \+ 2/)).toBeVisible();
  await button(page, "Solution").click();
  await inspect("whiteboard's solution", status(page, "Solution 2 of 4"), {
    ...IN_PLAY,
    ...FLEETING,
  });
  await button(page, "Next hand").click();
  await page.reload();
  await expect(heading(page, "Hand 2 of 2")).toBeVisible();
  await inspect("whiteboard's target", page.getByText("Make 10", { exact: true }), IN_PLAY);
});
