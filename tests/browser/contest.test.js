// A contest of a class and a club, from its making to its certificates.

import { dayIn, field, inDialog, joinClass, makeClass, row } from "./support/classes.js";
import { expect, PROJECTOR, TABLET, test } from "./support/fixtures.js";
import { FLEETING, inspect } from "./support/inspect.js";
import { button, giveName, heading, link, solveByTyping, status } from "./support/play.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("two heats make one table, a final one winner, and all get a certificate", async ({
  page: ann,
  newPlayer,
  server,
}) => {
  test.slow();
  const [organiser, other] = [await newPlayer(PROJECTOR), await newPlayer(TABLET)];
  const [bob, cat] = [await newPlayer(), await newPlayer()];
  const { code } = await makeClass(organiser, server.url, "7B");
  await joinClass(ann, server.url, code, "Ann");
  await joinClass(bob, server.url, code, "Bob");

  await link(organiser, "Contests").click();
  await button(organiser, "Make a contest").click();
  await field(organiser, "Title").fill("Spring Cup");
  await organiser.getByRole("spinbutton", { name: "Places in the final" }).fill("2");
  await organiser.getByLabel("Heats close on").fill(dayIn(7));
  await organiser.getByRole("spinbutton", { name: "Hands: another number" }).fill("1");
  await organiser.getByRole("spinbutton", { name: "Seconds a hand: another" }).fill("600");
  await inspect("making a contest", field(organiser, "Title"), FLEETING);
  await button(organiser, "Make a contest").click();
  const invitation = await organiser.locator(".class-code").innerText();
  await link(organiser, "Enter a heat").click();
  await button(organiser, "Enter a heat").click();
  await button(organiser, "Play").click();
  for (const pupil of [ann, bob]) await link(pupil, "Join the live game").click();
  await inspect("a heat's lobby", ann.getByText("The contest's teachers see your name"), FLEETING);
  await expect(heading(organiser, "2 players")).toBeVisible();
  await button(organiser, "Start").click();
  for (const pupil of [ann, bob]) await solveByTyping(pupil);
  await link(organiser, "Back to the contest").click();

  await other.goto(`${server.url}?at=join`);
  await field(other, "Room code").fill(invitation);
  await button(other, "Join").click();
  await inspect("entering a heat", field(other, "The group's name"));
  await field(other, "The group's name").fill("Maths club");
  await button(other, "Enter a heat").click();
  await inspect("another teacher's contest", button(other, "Play"), FLEETING);
  await expect(other.getByRole("main")).not.toContainText("Ann");
  await button(other, "Play").click();
  await expect(heading(other, "Lobby")).toBeVisible();
  await cat.goto(other.url());
  await giveName(cat, "Cat", "Join");
  await expect(heading(other, "1 player")).toBeVisible();
  await button(other, "Start").click();
  await button(other, "End this hand").click();
  await link(other, "Back to the contest").click();

  await inspect("an open contest", row(organiser, "Cat"));
  await button(organiser, "Close the heats").click();
  await inDialog(organiser, "Close the heats").click();
  await organiser.getByRole("button", { name: /Replace.*Bob/ }).click();
  await inDialog(organiser, "Replace").click();
  await expect(organiser.getByRole("button", { name: /Replace.*Cat/ })).toBeVisible();
  await button(organiser, "Open the final").click();
  for (const finalist of [ann, cat]) await link(finalist, "You are in the final").click();
  await expect(heading(organiser, "2 players")).toBeVisible();
  await inspect("a final's lobby", button(organiser, "Start"), FLEETING);
  const [final, spare] = [organiser.url(), await newPlayer()];
  await cat.close();
  // Only the contest's page moves a finalist, since it knows who they are.
  await organiser.locator(".members button.away").click();
  await expect(inDialog(organiser, "Remove from the room")).toBeVisible();
  await expect(button(organiser, "Move to another device")).toHaveCount(0);
  await organiser.keyboard.press("Escape");
  await organiser.goBack();
  await organiser.getByRole("button", { name: /Move to another device.*Cat/ }).click();
  await inspect("moving a finalist", inDialog(organiser, "Move to another device"), FLEETING);
  await inDialog(organiser, "Move to another device").click();
  await expect(organiser.getByRole("dialog")).toHaveCount(0);
  for (const page of [organiser, spare]) await page.goto(final);
  await inspect("a finalist on another device", heading(spare, "Lobby"), FLEETING);
  await expect(spare.getByRole("main")).toContainText("Cat");
  for (const next of ["Start", "Next hand", "Next hand"]) {
    await button(organiser, next).click();
    await solveByTyping(spare);
  }
  await expect(status(spare, "You are #1")).toBeVisible();
  await link(organiser, "Back to the contest").click();
  await expect(row(other, "Winner")).toContainText("Cat");
  await organiser.setViewportSize({ width: 320, height: 568 });
  await inspect("a contest that is over", row(organiser, "Winner"));

  await link(other, "Certificates").click();
  await expect(other.locator(".certificate")).toHaveText([
    /Cat.*Winner of the contest.*Spring Cup/,
  ]);
  await link(organiser, "Certificates").click();
  await inspect("certificates", heading(organiser, "Bob"));
  for (const format of ["A4", "Letter"]) {
    const path = process.env.SCREENSHOTS && `${process.env.SCREENSHOTS}/certificates ${format}.pdf`;
    const file = await organiser.pdf({ format, path });
    expect(file.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(3);
  }
});
