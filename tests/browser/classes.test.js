// A teacher and her pupils, each in a browser of their own.

import { readFile } from "node:fs/promises";
import {
  dayIn,
  field,
  inDialog,
  joinClass,
  makeClass,
  openClasses,
  paste,
  personalCodes,
  row,
  setWork,
  signIn,
  skip,
  typeCode,
} from "./support/classes.js";
import { expect, PROJECTOR, test, withBot } from "./support/fixtures.js";
import { button, hand, heading, link, solveByTyping, status } from "./support/play.js";
import { fakeClient, launch } from "./support/telegram.js";

const MARKUP = "<img src=x><b>Bo</b>";
const DAY_SECONDS = 24 * 60 * 60;

const values = async (page) =>
  (await hand(page)).map((name) => parseInt(name)).sort((a, b) => a - b);
const cells = (page, name) => page.getByRole("row", { name }).getByRole("cell");

/** Two hands: the first is solved, and the second too unless it is `skipped`. */
async function doWork(page, title, { skipped = false } = {}) {
  await button(page, `Start: ${title}`).click();
  await solveByTyping(page);
  await expect(heading(page, "Hand 2 of 2")).toBeVisible();
  await (skipped ? skip(page) : solveByTyping(page));
  await expect(heading(page, `${skipped ? 1 : 2}/2 solved`)).toBeVisible();
}

async function manage(teacher, name, action) {
  await button(teacher, `Manage ${name}`).click();
  await inDialog(teacher, action).click();
}

test.describe(() => {
  test.use({ provoked: /^WebSocket connection to .* failed/ });

  test("a whole term, from nothing to the archive", async ({ newPlayer, server, relay }) => {
    const { url } = relay;
    const teacher = await newPlayer({ ...PROJECTOR, timezoneId: "Asia/Tokyo" });
    const [library, phone] = [await newPlayer(), await newPlayer()];
    const { code, key } = await makeClass(teacher, url, "7B");
    const front = teacher.url();
    let codes;

    await test.step("the roster", async () => {
      await paste(teacher, "No.\tName\n1\tAnn\n2\tCat\n\n3\tDev\n4\t=Eve\n5\tLeft");
      await manage(teacher, "Left", "Remove");
      await inDialog(teacher, "Remove").click();
      await expect(heading(teacher, "4 pupils")).toBeVisible();
      codes = await personalCodes(teacher);

      await phone.goto(`${url}?class=${code}`);
      await expect(phone.getByText("They see nothing else that you play.")).toBeVisible();
      await joinClass(phone, url, code, MARKUP);
    });

    await test.step("the first work, with its solutions held back", async () => {
      await teacher.goto(front);
      await setWork(teacher, {
        title: "Eights",
        hands: "1 2 3 4\n1 1 1 1",
        due: dayIn(3),
        held: true,
      });
      await expect(teacher.getByRole("alert")).toContainText("Line 2");
      await field(teacher, "Your hands").fill("1. A 2 3 4\n2. ３ ３ ８ ８");
      await button(teacher, "Set the work").click();
      await expect(heading(teacher, "Eights")).toBeVisible();
      await expect(row(phone, "Eights")).toContainText("11:59 PM");
      await doWork(phone, "Eights");

      await signIn(library, url, codes.Ann.toLowerCase());
      await doWork(library, "Eights", { skipped: true });
      await expect(library.getByText("Its solution comes later.")).toBeVisible();
      await button(library, "Sign out").click();
      await expect(status(library, "You are signed out.")).toBeVisible();

      await signIn(library, url, codes.Cat);
      await expect(library.locator("main")).not.toContainText(/Ann|Bo|1\/2/);
      await button(library, "Start: Eights").click();
      await hand(library);
      await expect(button(library, "Hint")).toHaveCount(0);
      await skip(library);
      await expect(status(library, "Skipped.")).toHaveText("Skipped.");
      await button(library, "Stop").click();
      await expect(button(library, "Continue: Eights")).toBeVisible();
    });

    await test.step("following it", async () => {
      await expect(row(teacher, "Ann")).toContainText(/Done.*1\/2/);
      await expect(row(teacher, "Cat")).toContainText("Started");
      await expect(row(teacher, "Dev")).toContainText("Not started");
      await expect(teacher.locator(".measure", { hasText: "fraction" })).toContainText(
        "1 of 2 solved",
      );
      await button(teacher, "Remind the 3 not finished").click();
      // A toast does not wait for a slow machine.
      await library.locator("#toast").evaluate((box) => {
        new MutationObserver(() => (window.toasts += box.textContent)).observe(box, {
          childList: true,
        });
      });
      await inDialog(teacher, "Send").click();
      await expect.poll(() => library.evaluate("window.toasts")).toContain("A reminder from 7B");
      await expect(teacher.getByText("The reminder has been sent.")).toBeVisible();
      await link(teacher, "Bo").click();
      await expect(row(teacher, "8").last()).toContainText(/8.*3.*8.*3/);
    });

    await test.step("a week later it is late, and one pupil gets another go", async () => {
      await server.kill();
      await server.start({
        MAKE24_TEST_SECONDS_AHEAD: String(7 * DAY_SECONDS),
      });
      // A sign-in that was not to stay has ended by then.
      await expect(button(library, "Start again")).toBeVisible();
      await signIn(library, url, codes.Cat);
      await button(library, "Continue: Eights").click();
      await expect(heading(library, "Hand 2 of 2")).toBeVisible();
      await solveByTyping(library);
      await expect(library.getByText("Late", { exact: true })).toBeVisible();
      await expect(library.getByText("Its solution comes later.")).toHaveCount(0);

      await teacher.goto(front);
      await link(teacher, "Eights").click();
      await expect(row(teacher, "Dev")).toContainText("Missing");
      await link(teacher, "Ann").click();
      await button(teacher, "Reopen for this pupil").click();
      await inDialog(teacher, "Reopen").click();
      await expect(teacher.getByText("Reopened")).toBeVisible();
      await signIn(library, url, codes.Ann);
      await doWork(library, "Eights");
    });

    await test.step("a live game", async () => {
      await teacher.goto(front);
      await link(teacher, "Play live").click();
      await teacher.getByRole("spinbutton", { name: "Hands: another number" }).fill("1");
      await teacher.getByRole("spinbutton", { name: "Seconds a hand: another" }).fill("600");
      await button(teacher, "Make the room").click();
      await expect(heading(teacher, "Lobby")).toBeVisible();
      for (const pupil of [library, phone]) {
        await pupil.goto(front);
        await link(pupil, "Join the live game").click();
      }
      await expect(heading(teacher, "2 players")).toBeVisible();
      await button(teacher, "Start").click();
      await solveByTyping(library);
      await expect(status(library, "You have it")).toBeVisible();
      await button(teacher, "End this hand").click();
      await link(phone, "Back to the class").click();
      await expect(row(phone, "Live game")).toContainText("0/1");
      await link(teacher, "Back to the class").click();
    });

    await test.step("one pupil who is listed twice, the board, and an erasure", async () => {
      await button(teacher, "Pupils").click();
      await manage(teacher, MARKUP, "Merge");
      await teacher.getByLabel("Merge into").selectOption("Dev");
      await inDialog(teacher, "Merge").click();
      await expect(heading(teacher, "4 pupils")).toBeVisible();
      await manage(teacher, "Dev", "Rename");
      await field(teacher, "Name").fill("Devi");
      await inDialog(teacher, "Rename").click();
      await manage(teacher, "Ann", "Reset the code");
      await inDialog(teacher, "Reset the code").click();
      await expect(teacher.locator(".secret")).not.toHaveText(codes.Ann);
      await expect(status(library, "You are signed out.")).toBeVisible();
      await inDialog(teacher, "Close").click();

      await expect(heading(phone, "Class board")).toHaveCount(0);
      await button(teacher, "Settings").click();
      await teacher.getByRole("checkbox", { name: "Class board" }).click();
      await expect(row(phone, "Ann")).toContainText("3 solved");

      await signIn(library, url, codes.Cat);
      await library.goto(`${url}?at=privacy`);
      await button(library, "Erase my data").click();
      await button(library, "Yes, erase it all").click();
      await expect(button(library, "Start again")).toBeVisible();
    });

    await test.step("the end of term, on another device", async () => {
      const laptop = await newPlayer(PROJECTOR);
      await typeCode(laptop, url, key);
      await button(laptop, "Open it as a teacher").click();
      await button(laptop, "Gradebook").click();
      await expect(cells(laptop, "Ann")).toHaveText(["100%", "2", "1"]);
      await expect(cells(laptop, "Devi")).toHaveText(["67%", "2", "0"]);
      await expect(cells(laptop, "Cat")).toHaveText(["0%", "×", "–"]);
      await expect(cells(laptop, "=Eve")).toHaveText(["0%", "!", "–"]);
      const [file] = await Promise.all([
        laptop.waitForEvent("download"),
        button(laptop, "Download CSV").click(),
      ]);
      expect(await readFile(await file.path(), "utf8")).toMatch(/Eights[^]*'=Eve[^]*Devi/);
      await link(laptop, "Devi").click();
      await expect(laptop.locator(".figures")).toContainText(/2\/2.*67%/);

      await laptop.goBack();
      await button(laptop, "Settings").click();
      await laptop.getByRole("checkbox", { name: "Archive" }).click();
      await expect(laptop.getByText("This class is archived.")).toBeVisible();
      await signIn(library, url, codes["=Eve"]);
      await expect(row(library, "Eights")).toContainText("Missing");
      await expect(library.getByRole("button", { name: "Start" })).toHaveCount(0);

      await button(laptop, "Delete the class").click();
      await inDialog(laptop, "Yes, delete it").click();
      await expect(heading(laptop, "Have a code?")).toBeVisible();
      await phone.reload();
      await expect(button(phone, "All classes")).toBeVisible();
    });
  });
});

test("what is previewed and swapped is what is set, also in another class", async ({
  page,
  newPlayer,
  server: { url },
}) => {
  const { code } = await makeClass(page, url, "7C");
  await makeClass(page, url, "7B");
  await link(page, "Set work").click();
  await field(page, "Title").fill("Fours");
  await page.getByRole("checkbox", { name: "Against the clock" }).check();
  await button(page, "Preview the hands").click();
  const first = page.getByRole("list", { name: "Preview" }).getByRole("img").first();
  const before = await first.getAttribute("aria-label");
  await button(page, "Swap hand 1").click();
  await expect(first).not.toHaveAccessibleName(before);
  const swapped = await first.getAttribute("aria-label");
  await button(page, "Set the work").dblclick();
  await button(page, "Reuse").click();
  await page.getByRole("combobox", { name: "Class" }).selectOption("7C");
  await expect(page.getByRole("dialog")).toContainText("Time zone: ");
  await inDialog(page, "Set the work").click();
  await expect(heading(page, "Fours 7C")).toBeVisible();

  const pupil = await newPlayer();
  await joinClass(pupil, url, code, "Ann");
  await button(pupil, "Start: Fours").click();
  expect((await values(pupil)).join(" ")).toBe(swapped);
  await expect(pupil.getByRole("timer")).toBeVisible();
  await pupil.reload();
  expect((await values(pupil)).join(" ")).toBe(swapped);

  await openClasses(page, url);
  await link(page, "7B").click();
  await expect(link(page, "Fours")).toHaveCount(1);
});

test("a second teacher comes by a link, and a renewed code stops the old one", async ({
  page,
  newPlayer,
  server: { url },
}) => {
  const { code } = await makeClass(page, url, "7B");
  await button(page, "Settings").click();
  await button(page, "Invite a teacher").click();
  await inDialog(page, "Continue").click();
  const second = await newPlayer();
  await second.goto(await field(page, "Link for a browser").inputValue());
  await field(second, "Your name, as pupils know it").fill("Mr Roth");
  await button(second, "Open it as a teacher").click();
  await button(second, "Settings").click();
  await expect(row(second, "Ms Reyes")).toContainText("Owner");
  await expect(button(second, "Delete the class")).toHaveCount(0);
  await button(second, "Renew").click();
  await inDialog(second, "Renew").click();
  await expect(second.getByRole("img", { name: "QR code" })).toBeVisible();

  const pupil = await newPlayer();
  await pupil.goto(`${url}?class=${code}`);
  await expect(button(pupil, "Enter a code")).toBeVisible();
  await pupil.goto(await field(second, "Link for a browser").inputValue());
  await expect(pupil.getByText("Taught by Ms Reyes, Mr Roth")).toBeVisible();
});

test("a personal code leaves nothing for the next person at the computer", async ({
  page,
  server: { url },
}) => {
  await makeClass(page, url, "7B");
  await paste(page, "Ann");
  const codes = await personalCodes(page);
  const [shared, next] = [await page.context().newPage(), await page.context().newPage()];
  const addresses = [];
  shared.on("framenavigated", (frame) => addresses.push(frame.url()));
  await signIn(shared, url, codes.Ann);
  await shared.goBack();
  await expect(field(shared, "Code")).toHaveValue("");
  expect(addresses).toContain(`${url}?class`);
  expect(addresses.join()).not.toContain(codes.Ann.slice(-5));
  await shared.close();
  // The browser's own guest is as they were.
  await openClasses(next, url);
  await expect(link(next, "7B")).toContainText("You teach this class");

  await typeCode(next, url, codes.Ann);
  await next.getByRole("checkbox", { name: "Stay signed in" }).check();
  await button(next, "That's me").click();
  await expect(heading(next, "To do")).toBeVisible();
  await openClasses(page, url);
  await expect(link(page, "7B")).toContainText("Nothing to do");
});

withBot("inside Telegram, neither teacher nor pupil is a guest", async ({ newPlayer, server }) => {
  const [teacher, pupil] = [await newPlayer(), await newPlayer()];
  const events = await fakeClient(teacher);
  await fakeClient(pupil);
  const open = async (page, id, name) => {
    await page.goto(`${server.url}?classes${launch({ id, first_name: name })}`);
    await expect(heading(page, "Have a code?")).toBeVisible();
    await expect(page.locator("main .spinner")).toHaveCount(0);
  };
  await open(teacher, 7, "Ms Reyes");
  await button(teacher, "Make a class").click();
  await field(teacher, "Class name").fill("7B");
  await button(teacher, "Make the class").click();
  await paste(teacher, "Ann Lee");
  await link(teacher, "Personal codes").click();
  await expect(teacher.getByText("Telegram cannot print.")).toBeVisible();

  await open(pupil, 8, "Annie");
  await field(pupil, "Code").fill(await teacher.locator(".secret").innerText());
  await button(pupil, "Continue").click();
  await button(pupil, "That's me").click();
  await expect(heading(pupil, "7B Ann Lee")).toBeVisible();
  await expect(button(pupil, "Sign out")).toHaveCount(0);

  await teacher.goBack();
  await expect(row(teacher, "Ann Lee")).toContainText("On Telegram");
  await button(teacher, "Work").click();
  await setWork(teacher, { title: "Eights", hands: "3 3 8 8" });
  await expect(button(teacher, "Reuse")).toBeVisible();
  await teacher.goBack();
  await button(teacher, "Gradebook").click();
  await button(teacher, "Download CSV").click();
  await expect
    .poll(() => events.map(({ name }) => name))
    .toContain("web_app_request_file_download");
});

test("the first load has nothing of classes", async ({ page, server }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const texts = page.waitForResponse(/texts\/en\.json/);
  await page.goto(server.url);
  expect(await (await texts).text()).not.toContain("Gradebook");
  await expect(link(page, "Classes")).toBeVisible();
  expect(fetched.filter((url) => url.includes("class"))).toEqual([]);
  await link(page, "Classes").click();
  await expect(heading(page, "Have a code?")).toBeVisible();
});
