// Puzzles other than 24: in practice, in a room and in a class.

import { field, makeClass, paste, personalCodes, row, signIn } from "./support/classes.js";
import { expect, PROJECTOR, test } from "./support/fixtures.js";
import { FLEETING, IN_PLAY, inspect } from "./support/inspect.js";
import {
  button,
  cards,
  heading,
  joinRoom,
  link,
  moreChoices,
  namesOf,
  status,
  tapStep,
  tapWay,
  typeSum,
} from "./support/play.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const radio = (page, name) => page.getByRole("radio", { name, exact: true });

async function ownList(page, list) {
  await moreChoices(page);
  await radio(page, "My own list").check();
  await field(page, "Your hands").fill(list);
}

test("first sums show plain numbers, two signs and the target", async ({ page, server }) => {
  await page.goto(server.url);
  await link(page, "Practice").click();
  await inspect("practice chooser", radio(page, "First sums"));
  await radio(page, "First sums").check();
  await ownList(page, "2 6 9 = 5\n1 1 1 = 3");
  await inspect("more choices", field(page, "Your hands"), FLEETING);
  await button(page, "Start").click();
  await inspect("first sums", page.getByText("Make 5", { exact: true }), IN_PLAY);
  expect((await namesOf(cards(page))).sort()).toEqual(["2", "6", "9"]);
  expect(await namesOf(page.locator(".sign"))).toEqual(["plus", "minus"]);

  await tapStep(page, { left: 2, sign: "minus", right: 6 });
  await expect(status(page, "2 − 6 would go below zero")).toBeVisible();
  await expect(cards(page)).toHaveCount(3);
  await page.keyboard.type("2*");
  await expect(status(page, "played without ×")).toBeVisible();
  await tapWay(page);
  await expect(page.getByText("Make 3", { exact: true })).toBeVisible();
});

test("a step that is not whole is explained and not made", async ({ page, server }) => {
  await page.goto(`${server.url}?at=practice&whole=true&hands=239d`);
  await button(page, "Start").click();
  await tapStep(page, { left: 9, sign: "divided by", right: 13 });
  await expect(status(page, "9 ÷ 13 does not come out even")).toBeVisible();
  await expect(cards(page)).toHaveCount(4);
});

test("every way is counted, and a repeat is named", async ({ page, server }) => {
  await page.goto(`${server.url}?at=practice`);
  await page.getByRole("checkbox", { name: "Find every way" }).check();
  await ownList(page, "2 3 7 12\n1 4 7 13");
  await button(page, "Start").click();
  await typeSum(page, "12+7+3+2");
  await expect(status(page, "3 ways are left")).toBeVisible();
  await button(page, "Type").click();
  for (const [left, right] of [
    [2, 3],
    [5, 7],
    [12, 12],
  ])
    await tapStep(page, { left, sign: "plus", right });
  await expect(status(page, "You have that way already")).toBeVisible();
  await expect(cards(page)).toHaveCount(4);
  await inspect("every way", page.getByText("Ways found: 1 of 4"), IN_PLAY);
  await button(page, "Skip").click();
  await inspect("all the ways", status(page, "All the ways"), { ...IN_PLAY, ...FLEETING });
});

test("a room plays its host's list, and projects no fraction", async ({
  page,
  newPlayer,
  server,
}) => {
  const host = await newPlayer(PROJECTOR);
  await host.goto(`${server.url}?at=host`);
  await radio(host, "Projector only").check();
  await radio(host, "When I say").check();
  await ownList(host, "1 2 3 8\n2 3 4 5 = 10");
  await host.getByRole("checkbox", { name: "No fractions needed" }).check();
  await button(host, "Make the room").click();
  await expect(heading(host, "Lobby")).toBeVisible();
  await joinRoom(page, server.url, new URL(host.url()).searchParams.get("room"), "Ann");
  await button(host, "Start").click();
  await tapWay(page, { whole: true });
  await expect(host.getByText("2 × (8 + 3 + 1)").first()).toBeVisible();
  await expect(host.getByRole("main")).not.toContainText("2 ÷ 3");
  await button(host, "Next hand").click();
  await inspect("projected target", host.getByText("Make 10", { exact: true }), IN_PLAY);
  await expect(page.getByText("Make 10", { exact: true })).toBeVisible();
});

test("a class has a preset, and its teacher sets the next stage", async ({
  page,
  newPlayer,
  server,
}) => {
  await makeClass(page, server.url, "1A");
  const address = page.url();
  await button(page, "Settings").click();
  await radio(page, "First sums").click();
  await expect(radio(page, "First sums")).toBeChecked();
  await paste(page, "Annabel\nBenedict");
  const codes = await personalCodes(page);
  await page.goto(address);
  await link(page, "Set work").click();
  await expect(radio(page, "First sums")).toBeChecked();
  await field(page, "Title").fill("Monday");
  await radio(page, "The next stage").check();
  await inspect("next stage as work", page.getByText("their own next stage"), FLEETING);
  await button(page, "Set the work").click();

  const pupil = await newPlayer();
  await signIn(pupil, server.url, codes.Annabel);
  await button(pupil, "Start: Monday").click();
  await inspect("stage's lesson", pupil.getByText("Add two cards, then"), {
    ...IN_PLAY,
    ...FLEETING,
  });
  for (let number = 1; number <= 5; number++) {
    await expect(heading(pupil, `Hand ${number} of 5`)).toBeVisible();

    await tapWay(pupil);
  }
  await expect(pupil.getByRole("img", { name: "Stars: 3 of 3" })).toBeVisible();
  await inspect("stages of a class", row(page, "Annabel").getByRole("img", { name: "Stars: 3" }));
  await expect(row(page, "Annabel")).toContainText("Adding");

  await pupil.goto(`${server.url}?at=guide`);
  await inspect("guided first sum", status(pupil, "First a card"), { ...IN_PLAY, ...FLEETING });
  await expect(cards(pupil)).toHaveCount(3);
});
