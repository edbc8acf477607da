// Every screen of classes passes inspection, and the gradebook serves a large class.

import {
  askForClass,
  dayIn,
  inDialog,
  joinClass,
  makeClass,
  openClasses,
  paste,
  personalCodes,
  setWork,
  signIn,
  skip,
  typeCode,
} from "./support/classes.js";
import { expect, PROJECTOR, test } from "./support/fixtures.js";
import { FLEETING, IN_PLAY, inspect, LONG_NAME } from "./support/inspect.js";
import { button, heading, link, solveByTyping } from "./support/play.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const CLASS = "Year 7 mathematics, Thursday afternoons (set B)";
const TITLE = "Fractions on the way: revision for half term";
const NAMES = `${LONG_NAME}\n欧阳修\nAnn Lee\nعلي رضا`;

test("a teacher's screens before the first lesson", async ({ page, server: { url } }) => {
  const dialog = page.getByRole("dialog");
  await openClasses(page, url);
  await inspect("classes", heading(page, "Have a code?"));
  await askForClass(page, url, CLASS);
  await inspect("class key", button(page, "I have kept it"), FLEETING);
  await button(page, "I have kept it").click();
  await inspect("class empty", link(page, "Paste names"));
  await button(page, "Invite").click();
  await inspect("class invite", dialog, FLEETING);
  await inDialog(page, "Close").click();
  await button(page, "Settings").click();
  await inspect("class settings", heading(page, "Teachers"));
  await paste(page, NAMES);
  await inspect("class roster", heading(page, "4 pupils"));
  await button(page, `Manage ${LONG_NAME}`).click();
  await inspect("class pupil", dialog, FLEETING);
  await inDialog(page, "Close").click();
  await personalCodes(page);
  await inspect("class codes", button(page, "Print"));
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(button(page, "Print")).toBeHidden();
  await expect(page.getByText("Ann Lee")).toHaveCSS("color", "rgb(0, 0, 0)");
  await page.emulateMedia({ media: "screen" });
  await page.goBack();
  await button(page, "Work").click();
  await link(page, "Set work").click();
  await inspect("class set work", button(page, "Set the work"));
});

test("the screens of work, for a pupil and for the teacher", async ({
  page: teacher,
  newPlayer,
  server: { url },
}) => {
  const [pupil, other] = [await newPlayer(), await newPlayer()];
  const { code } = await makeClass(teacher, url, CLASS);
  const front = teacher.url();
  await paste(teacher, NAMES);
  const codes = await personalCodes(teacher);
  for (const title of ["Warm-up", "Eights", TITLE]) {
    await teacher.goto(front);
    await setWork(teacher, {
      title,
      hands: "1 2 3 4\n3 3 8 8",
      due: dayIn(3),
      held: title === TITLE,
    });
    await expect(button(teacher, "Reuse")).toBeVisible();
  }
  await other.goto(`${url}?class=${code}`);
  await inspect("class joining", button(other, "Join the class"));
  await joinClass(other, url, code, "Sam");
  await typeCode(pupil, url, codes[LONG_NAME]);
  await inspect("class personal code", button(pupil, "That's me"), FLEETING);
  await signIn(pupil, url, codes[LONG_NAME]);
  for (const title of ["Warm-up", TITLE]) {
    await button(pupil, `Start: ${title}`).click();
    await solveByTyping(pupil);
    await expect(heading(pupil, "Hand 2 of 2")).toBeVisible();
    if (title === TITLE) await inspect("class playing", button(pupil, "Skip"), IN_PLAY);
    await (title === TITLE ? skip(pupil) : solveByTyping(pupil));
    if (title === TITLE) await inspect("class own work", heading(pupil, "Review"));
    await button(pupil, "Back to the class").click();
  }
  await inspect("class desk", heading(pupil, "Your marks"));

  await teacher.goto(front);
  await inspect("class", link(teacher, TITLE));
  await link(teacher, TITLE).click();
  await inspect("class work", heading(teacher, "Techniques"));
  await link(teacher, LONG_NAME).click();
  await inspect("class answers", heading(teacher, "Answers"));
  await link(teacher, "Progress").click();
  await inspect("class progress", heading(teacher, "Progress"));
  await teacher.goto(`${front}&at=gradebook`);
  await inspect("class gradebook", teacher.getByRole("table"));
});

test("a class's room, with no leaders", async ({ newPlayer, page: pupil, server: { url } }) => {
  const teacher = await newPlayer(PROJECTOR);
  const { code } = await makeClass(teacher, url, "7B");
  await link(teacher, "Play live").click();
  await inspect("class host", button(teacher, "Make the room"));
  await teacher.getByRole("spinbutton", { name: "Seconds a hand: another" }).fill("600");
  await teacher.getByRole("radio", { name: "When I say" }).check();
  await button(teacher, "Make the room").click();
  await expect(heading(teacher, "Lobby")).toBeVisible();
  await pupil.goto(teacher.url());
  await inspect("class room outsider", pupil.getByText("This room is for one class."));
  await joinClass(pupil, url, code, "Ann");
  await link(pupil, "Join the live game").click();
  await expect(heading(teacher, "1 player")).toBeVisible();
  await button(teacher, "Start").click();
  await solveByTyping(pupil);
  await inspect("class room reveal", button(teacher, "Next hand"), FLEETING);
  await expect(teacher.locator("main")).not.toContainText(/Ann|Leaders|solved it/);
  await button(teacher, "Finish").click();
  await button(teacher, "End the game").click();
  await inspect("class room end", link(teacher, "Back to the class"), FLEETING);
  await inspect("class room own end", link(pupil, "Back to the class"), FLEETING);
});

test("a gradebook of 200 pupils and 200 pieces of work", async ({ newPlayer, server }) => {
  const page = await newPlayer(PROJECTOR);
  await makeClass(page, server.url, "Year 7");
  const numbered = (word) => Array.from({ length: 200 }, (_, at) => `${word} ${at + 101}`);
  await paste(page, numbered("Pupil").join("\n"));
  await expect(heading(page, "200 pupils")).toBeVisible();
  await page.evaluate(async (titles) => {
    const { ask } = await import(document.querySelector("script[async]").src);
    const id = new URLSearchParams(location.search).get("classes");
    for (const title of titles) {
      const terms = { title, due: "", timed: false, holds_solutions: false };
      // No faster than a socket may send.
      await Promise.all([
        ask({ type: "class", id, request: { type: "set_work", terms, choice: { hands: 5 } } }),
        new Promise((go) => setTimeout(go, 55)),
      ]);
    }
  }, numbered("Work"));

  await button(page, "Gradebook").click();
  await expect(page.locator("tbody tr")).toHaveCount(200);
  const [newest, last] = ["Work 300", "Pupil 300"].map((text) =>
    page.locator("th a", { hasText: text }),
  );
  await last.scrollIntoViewIfNeeded();
  await expect(newest).toBeInViewport();
  await page.getByRole("searchbox").fill("pupil 25");
  await expect(page.locator("tbody tr")).toHaveCount(10);
  await inspect("class gradebook wide", page.getByRole("table"), FLEETING);
  await button(page, "Earlier work").click();
  await link(page, "Work 288").click();
  await expect(heading(page, "Work 288")).toBeVisible();
  await page.goBack();
  await expect(page.getByText("Work 177–188 of 200")).toBeVisible();
});
