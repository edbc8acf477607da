// Choosing a challenge's hands, and a player's weeks.

import { expect, test } from "./support/fixtures.js";
import { FLEETING, inspect } from "./support/inspect.js";
import {
  button,
  endGame,
  giveName,
  hand,
  heading,
  link,
  moreChoices,
  namesOf,
  solveByTyping,
  startRun,
} from "./support/play.js";

const TITLE = "<b>Wolfeschlegelsteinhausenbergerdorff</b> week 3, with fractions".slice(0, 60);
const previewed = (page) => page.getByRole("list", { name: "Preview" }).getByRole("img");

test("hands are chosen, previewed and swapped, and dealt as shown", async ({
  page,
  newPlayer,
  server,
}) => {
  await page.goto(`${server.url}?at=challenges`);
  await page.getByRole("textbox", { name: "Title" }).fill(TITLE);
  await moreChoices(page);
  await page.getByRole("combobox", { name: "Technique" }).selectOption("Through a fraction");
  await page.getByRole("radio", { name: "20" }).check();
  await button(page, "Make the challenge").click();
  await expect(page.getByRole("alert")).toContainText("Only 16 hands fit");

  await page.getByRole("radio", { name: "5", exact: true }).check();
  await button(page, "Preview the hands").click();
  await expect(previewed(page)).toHaveCount(5);
  const before = await namesOf(previewed(page));
  await button(page, "Swap hand 1").click();
  await expect(previewed(page).first()).not.toHaveAccessibleName(before[0]);
  await expect(button(page, "Swap hand 1")).toBeFocused();
  const [first, ...rest] = await namesOf(previewed(page));
  expect(rest).toEqual(before.slice(1));
  await inspect("hands previewed", button(page, "Deal them afresh"), FLEETING);

  await button(page, "Make the challenge").click();
  await inspect("challenge with a title", heading(page, TITLE));
  await expect(page.getByText("5 hands · Through a fraction · 3600 s a hand")).toBeVisible();
  const friend = await newPlayer();
  await friend.goto(await page.getByRole("textbox", { name: "Link for a browser" }).inputValue());
  await giveName(friend, "Bo", "Start");
  const dealt = (await hand(friend)).map((name) => parseInt(name));
  expect(dealt.sort((a, b) => a - b).join(" ")).toBe(first);
  await endGame(friend);
  await inspect("titled result", heading(friend, TITLE));
});

test("a pasted list's bad lines are named, and the list is kept to correct", async ({
  page,
  server,
}) => {
  await page.goto(`${server.url}?at=challenges`);
  await moreChoices(page);
  await page.getByRole("radio", { name: "My own list" }).check();
  const list = page.getByRole("textbox", { name: "Your hands" });
  await list.fill("No\tCards\n1\t3 3 8 8\n2\t1 1 1 1\n3\tA 2 3");
  await button(page, "Make the challenge").click();
  await expect(page.getByRole("alert")).toHaveText(
    /Line 3 .*no solution.*Line 4 .*not four cards/s,
  );
  await inspect("own hands refused", list, FLEETING);
  await expect(list).toHaveValue(/A 2 3$/);

  await list.fill("No\tCards\n1\t3 3 8 8\n2\tA 2 3 4");
  await button(page, "Preview the hands").click();
  await expect(previewed(page)).toHaveCount(2);
  expect(await namesOf(previewed(page))).toEqual(["3 3 8 8", "1 2 3 4"]);
  await button(page, "Make the challenge").click();
  await expect(heading(page, "2 hands")).toBeVisible();
});

test("older challenges are on a page of their own", async ({ page, server }) => {
  await page.goto(`${server.url}?at=challenges`);
  for (let week = 1; week <= 11; week++) {
    await page.getByRole("textbox", { name: "Title" }).fill(`Week ${week}`);
    await button(page, "Make the challenge").click();
    await expect(heading(page, "Results")).toBeVisible();
    await page.goBack();
  }
  await expect(link(page, "Week")).toHaveCount(10);
  await link(page, "Older").click();
  await inspect("older challenges", heading(page, "page 2"));
  await expect(link(page, "Week")).toHaveText([/^Week 1 /]);
  await link(page, "Newer").click();
  await expect(link(page, "Week 11")).toBeVisible();
});

test("the stats show the week's hands, and how far back they go", async ({ page, server }) => {
  await startRun(page, server.url);
  await solveByTyping(page);
  await expect(heading(page, "Hand 2")).toBeVisible();
  await page.goto(`${server.url}?at=stats`);
  await expect(page.getByRole("figure", { name: "Solve rate" })).toContainText("100%");
  await expect(page.getByText(/goes back to the week of .* The last 26 weeks/)).toBeVisible();
  await page.getByText("The numbers").click();
  await expect(page.getByRole("cell", { name: "1/1" })).toBeVisible();
  await inspect("weeks", heading(page, "Mastery"));
});
