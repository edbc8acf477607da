// A pasted list that is checked first, marks that show hints and wrong tries, and the parents' page.

import {
  dayIn,
  field,
  joinClass,
  makeClass,
  paste,
  personalCodes,
  row,
  setWork,
  signIn,
} from "./support/classes.js";
import { expect, test } from "./support/fixtures.js";
import { FLEETING, inspect } from "./support/inspect.js";
import { button, heading, link, solveByTyping, status, typeSum } from "./support/play.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const box = (page, name) => page.getByRole("checkbox", { name });

test("a paste is checked, corrected and undone, and a namesake is matched", async ({
  page,
  newPlayer,
  server,
}) => {
  const { code } = await makeClass(page, server.url, "7B");
  await button(page, "Pupils").click();
  await field(page, "Names").fill(
    "Name\tKnown as\tRef\nMia Chen\tMia\tx\nAnn Lee\tA\ty\nAnn Lee\tB\tz\nAverage",
  );
  await button(page, "Check the list").click();
  await expect(page.getByText("Rows left aside: 2")).toBeVisible();
  await expect(box(page, "Ann Lee The same name again")).not.toBeChecked();
  await page.getByRole("combobox", { name: "Column 3" }).selectOption("Id");
  await inspect("pasted table", button(page, "Add to the roster: 3"), FLEETING);
  await box(page, "Mia Chen").uncheck();
  await button(page, "Add to the roster: 2").click();
  await expect(row(page, "Ann Lee")).toHaveText([/ y /, / z /]);
  await button(page, "Undo the last paste (2)").click();
  await expect(row(page, "Ann Lee")).toHaveCount(0);

  await paste(page, "Mia Chen");
  await expect(row(page, "Mia Chen")).toHaveCount(1);
  const pupil = await newPlayer();
  await joinClass(pupil, server.url, code, "mia chen");
  await inspect("match offered", button(page, "Same pupil"));
  await button(page, "Same pupil").click();
  await expect(row(page, "Mia Chen")).toHaveCount(1);
  await expect(heading(pupil, "Signed in as Mia Chen")).toBeVisible();
  await button(pupil, "Leave the class").click();
  await button(pupil.getByRole("dialog"), "Leave the class").click();
  await expect(heading(pupil, "Have a code?")).toBeVisible();
});

test("hints and wrong tries show in the marks, the workbook and the parents' page", async ({
  page,
  newPlayer,
  server,
}) => {
  await makeClass(page, server.url, "7B");
  const address = page.url();
  await paste(page, "=Ann Lee\nBob Ray");
  const codes = await personalCodes(page);
  await inspect("slips with codes", page.getByRole("img", { name: "QR" }).first(), FLEETING);
  await page.goto(address);
  await setWork(page, { title: "Week 1", hands: "1 2 3 4\n3 3 8 8", due: dayIn(3) });

  const pupil = await newPlayer();
  await signIn(pupil, server.url, codes["=Ann Lee"]);
  await pupil.goto(server.url);
  await inspect("pupil's home", heading(pupil, "=Ann Lee"));
  await expect(button(pupil, "Play")).toHaveCount(0);
  await link(pupil, "7B").click();
  await button(pupil, "Start: Week 1").click();
  await typeSum(pupil, "1+2+3+4");
  await expect(status(pupil, "makes 10")).toBeVisible();
  await solveByTyping(pupil);
  await expect(heading(pupil, "Hand 2")).toBeVisible();
  await button(pupil, "Hint").click();
  await expect(status(pupil, /Aim for|Make \d+ from/)).not.toContainText("Penalty");
  await solveByTyping(pupil);

  await expect(row(page, "Ann Lee")).toContainText("With a hint: 1 · Tried wrongly: 1");
  await link(page, "Ann Lee").click();
  await inspect("wrong answers", page.getByText("1 + 2 + 3 + 4 = 10"));
  await link(page, "Progress").click();
  await link(page, "Page for parents").click();
  await inspect("parents' page", page.getByRole("row", { name: "Solved unaided 50%" }));
  expect(
    (await page.pdf({ format: "Letter" })).toString("latin1").match(/\/Type \/Page\b/g),
  ).toHaveLength(1);

  await page.goto(`${address}&at=gradebook`);
  await inspect("gradebook with hints", page.getByRole("link", { name: "1 Done, With a hint: 1" }));
  for (const [name, ending] of [
    ["Download a workbook", "xlsx"],
    ["Download CSV", "csv"],
  ]) {
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
    expect(file.suggestedFilename().split(".").pop()).toBe(ending);
    if (process.env.SCREENSHOTS) await file.saveAs(`${process.env.SCREENSHOTS}/book.${ending}`);
  }
});

test("work is set for later, weekly and for some", async ({ page, server }) => {
  await makeClass(page, server.url, "7B");
  const address = page.url();
  await paste(page, "Ann Lee\nBob Ray");
  await expect(row(page, "Bob Ray")).toBeVisible();
  await page.goto(address);
  await link(page, "Set work").click();
  await field(page, "Title").fill("Mondays");
  await page.getByText("Start later, or repeat").click();
  await page.getByLabel("Starts on").fill(dayIn(3));
  await box(page, "Every week").check();
  await page.getByRole("radio", { name: "Some pupils" }).check();
  await box(page, "Bob Ray").check();
  await inspect("planned work's form", box(page, "Bob Ray"), FLEETING);
  await button(page, "Set the work").click();
  await inspect("planned work", page.getByText(/^Starts /));
  await expect(page.getByText("Every week")).toBeVisible();
});
