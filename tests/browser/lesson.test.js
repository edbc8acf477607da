// A class's live game, on its pupils' phones and on the projector.

import { field, inDialog, joinClass, makeClass } from "./support/classes.js";
import { expect, PROJECTOR, test } from "./support/fixtures.js";
import { FLEETING, IN_PLAY, inspect } from "./support/inspect.js";
import {
  button,
  cards,
  heading,
  link,
  moreChoices,
  solveByTyping,
  status,
  typeSum,
} from "./support/play.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const NOW = { ...IN_PLAY, ...FLEETING };

async function classWithBob(ann, newPlayer, server) {
  const [teacher, bob] = [await newPlayer(PROJECTOR), await newPlayer()];
  const { code } = await makeClass(teacher, server.url, "7B");
  await joinClass(ann, server.url, code, "Ann");
  await joinClass(bob, server.url, code, "Bob");
  return { teacher, bob };
}

test("nobody is singled out, the quick look further, and all hear one good thing", async ({
  page: ann,
  newPlayer,
  server,
}) => {
  const { teacher, bob } = await classWithBob(ann, newPlayer, server);
  await link(teacher, "Play live").click();
  await moreChoices(teacher);
  await teacher.getByRole("radio", { name: "My own list" }).check();
  await field(teacher, "Your hands").fill("2 3 7 12\n1 2 3 4");
  await teacher.getByRole("checkbox", { name: "Against the clock" }).uncheck();
  await teacher.getByRole("radio", { name: "When I say" }).check();
  await button(teacher, "Make the room").click();
  await button(teacher, "Start").click();
  await expect(status(teacher, "Nobody has joined")).toBeVisible();
  await expect(button(teacher, "Sound")).toHaveAttribute("aria-pressed", "false");
  await button(teacher, "Sound").click();
  await teacher.getByRole("checkbox", { name: "Allow hints" }).click();
  for (const pupil of [ann, bob]) await link(pupil, "Join the live game").click();
  await expect(heading(teacher, "2 players")).toBeVisible();
  await button(teacher, "Start").click();

  await expect(cards(ann)).toHaveCount(4);
  await expect(ann.getByRole("timer")).toHaveCount(0);
  await typeSum(ann, "12+7+3+2");
  await inspect("has it in a lesson", button(ann, "Find another way"), NOW);
  await button(ann, "Find another way").click();
  await typeSum(ann, "2+3+7+12");
  await expect(status(ann, "You have that way already")).toBeVisible();
  await typeSum(ann, "12*(7-3-2)");
  await expect(status(ann, "Ways found: 2 of 4")).toBeVisible();
  await button(bob, "Hint").click();
  await expect(status(bob, /Aim for|Make \d+ from/)).toBeVisible();
  await inspect("projected goal", teacher.getByText("The class's goal"), NOW);
  await expect(teacher.getByRole("main")).not.toContainText(/have it|has it|Bob/);

  await button(teacher, "Players").click();
  await button(teacher, "Who is stuck?").click();
  await button(teacher, "Continue").click();
  const stuck = teacher.getByRole("dialog", { name: "Who is stuck?" });
  await expect(stuck.getByRole("listitem")).toHaveText(["Bob"]);
  await teacher.reload();

  await button(teacher, "End this hand").click();
  await inspect("missed in a lesson", status(bob, "Here is how it can go"), FLEETING);
  await expect(bob.getByRole("main")).not.toContainText("Not this time");
  await button(teacher, "Next hand").click();
  await expect(heading(ann, "Hand 2")).toBeVisible();
  await typeSum(ann, "1*2*3*4");
  await expect(status(ann, "You have it")).toBeVisible();
  await button(teacher, "End this hand").click();
  await inspect("a class's ending", heading(teacher, "Together you solved 2 hands"), FLEETING);
  await expect(teacher.getByText("You reached the class's goal")).toBeVisible();
  await expect(status(ann, "You found another way")).toBeVisible();
  await inspect("one good thing", status(bob, "You stayed with it"), FLEETING);
});

test("a pupil with extra time plays on after the others' time is up", async ({
  page: ann,
  newPlayer,
  server,
}) => {
  const { teacher, bob } = await classWithBob(ann, newPlayer, server);
  const front = teacher.url();
  await button(teacher, "Pupils").click();
  await teacher.getByRole("listitem").filter({ hasText: "Ann" }).getByRole("button").click();
  await inDialog(teacher, "Extra time").click();
  await teacher.getByRole("combobox", { name: "Extra time" }).selectOption("100");
  await inspect("extra time", inDialog(teacher, "Extra time"), FLEETING);
  await inDialog(teacher, "Extra time").click();
  await expect(teacher.getByRole("dialog")).toHaveCount(0);
  await teacher.goto(front);
  await link(teacher, "Play live").click();
  await teacher.getByRole("spinbutton", { name: "Seconds a hand: another" }).fill("10");
  await teacher.getByRole("radio", { name: "When I say" }).check();
  await button(teacher, "Make the room").click();
  for (const pupil of [ann, bob]) await link(pupil, "Join the live game").click();
  await expect(heading(teacher, "2 players")).toBeVisible();
  await button(teacher, "Start").click();

  await expect(status(bob, "Time's up.")).toBeVisible({ timeout: 30_000 });
  await button(teacher, "Pause").click();
  await expect(teacher.getByRole("main")).not.toContainText("Ann");
  await button(teacher, "Resume").click();
  await solveByTyping(ann);
  await expect(button(teacher, "Next hand")).toBeVisible();
  await expect(status(ann, "+10")).toBeVisible();
});

test("a player whose phone has died has their name and points on another", async ({
  page: host,
  newPlayer,
  server,
}) => {
  await host.goto(`${server.url}?at=host`);
  await host.getByRole("radio", { name: "Projector only" }).check();
  await host.getByRole("checkbox", { name: "Make up the players' names" }).check();
  await host.getByRole("spinbutton", { name: "Seconds a hand: another" }).fill("600");
  await host.getByRole("radio", { name: "When I say" }).check();
  await button(host, "Make the room").click();
  await expect(heading(host, "Lobby")).toBeVisible();
  const [dead, spare] = [await newPlayer(), await newPlayer()];
  await dead.goto(host.url());
  const name = await host.locator(".members button").innerText();
  await button(host, "Start").click();
  await solveByTyping(dead);
  await expect(button(host, "Next hand")).toBeVisible();
  await dead.close();
  await spare.goto(host.url());

  await button(host, "Players").click();
  await expect(host.locator(".members button")).toHaveCount(2);
  await host.locator(".members button.away").click();
  await button(host, "Move to another device").click();
  await host.getByRole("combobox", { name: "They are now here as" }).selectOption({ index: 1 });
  await inspect("another device", button(host, "Move to another device"), FLEETING);
  await button(host, "Move to another device").click();
  await expect(status(spare, "15 points")).toBeVisible();
  await expect(spare.getByRole("main")).toContainText(name);
});
