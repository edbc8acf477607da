// Who a browser is: after a week away, and at a computer that pupils share.

import { once } from "node:events";
import { mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SCHOOL_HOST } from "./support/chromium.js";
import {
  inDialog,
  makeClass,
  openClasses,
  paste,
  personalCodes,
  signIn,
  typeCode,
} from "./support/classes.js";
import { expect, test, withBot } from "./support/fixtures.js";
import {
  button,
  giveName,
  heading,
  joinRoom,
  link,
  makeRoom,
  solveByTyping,
  startFrom,
  startRun,
  status,
} from "./support/play.js";
import { Server } from "./support/server.js";
import { launch } from "./support/telegram.js";

const cookies = (page) => page.context().cookies();
const expectCookies = (page, count) => expect.poll(() => cookies(page)).toHaveLength(count);

/** What Safari does after seven days away. */
const loseStorage = (page) =>
  page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));

async function expectToTeach(page, url, name) {
  await openClasses(page, url);
  await expect(link(page, name)).toContainText("You teach this class");
}

async function codeOfAnn(teacher, url) {
  await makeClass(teacher, url, "7B");
  await paste(teacher, "Ann");
  return (await personalCodes(teacher)).Ann;
}

test("a guest outlasts the browser's storage, at two tables on one school host", async ({
  page,
  server,
}) => {
  const other = new Server();
  try {
    await other.start();
    const urls = [server, other].map(({ url }) => url.replace("127.0.0.1", SCHOOL_HOST));
    for (const [at, url] of urls.entries()) {
      await makeClass(page, url, `Class ${at}`);
      await expectCookies(page, at + 1);
      await loseStorage(page);
    }
    for (const [at, url] of urls.entries()) await expectToTeach(page, url, `Class ${at}`);
    for (const cookie of await cookies(page))
      expect(cookie).toMatchObject({ httpOnly: true, sameSite: "Strict", path: "/api/session" });
  } finally {
    await page.close();
    await other.remove();
  }
});

test("a guest from before gains the cookie, under a proxy's prefix too", async ({
  page,
  server,
}) => {
  const proxy = createServer((near) => {
    const far = connect(new URL(server.url).port, "127.0.0.1");
    const strip = (chunk) => chunk.toString("latin1").replace(/^([A-Z]+) \/24\//, "$1 /");
    near.on("data", (chunk) => far.write(strip(chunk), "latin1"));
    far.pipe(near);
    near.on("error", () => far.destroy()).on("close", () => far.destroy());
    far.on("error", () => near.destroy());
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  const url = `http://127.0.0.1:${proxy.address().port}/24/`;
  await makeClass(page, url, "7B");
  await expectCookies(page, 1);
  await page.context().clearCookies();
  await page.reload();
  await expect.poll(() => cookies(page)).toMatchObject([{ path: "/24/api/session" }]);
  await loseStorage(page);
  await expectToTeach(page, url, "7B");
  proxy.close();
});

test("only a pupil who stays is in a cookie, until they sign out", async ({ page, server }) => {
  const { url } = server;
  const code = await codeOfAnn(page, url);
  await signIn(page, url, code);
  await loseStorage(page);
  await expectToTeach(page, url, "7B");
  await expectCookies(page, 1);

  await typeCode(page, url, code);
  await page.getByRole("checkbox", { name: "Stay signed in" }).check();
  await button(page, "That's me").click();
  await expectCookies(page, 2);
  await loseStorage(page);
  await page.reload();
  await expect(heading(page, "Signed in as Ann")).toBeVisible();

  await button(page, "Sign out").click();
  await expectCookies(page, 1);
  await loseStorage(page);
  await expectToTeach(page, url, "7B");
});

withBot("inside Telegram there is no cookie", async ({ page, server }) => {
  await startRun(page, server.url + launch({ id: 7, first_name: "Ann" }));
  await solveByTyping(page);
  await expect(heading(page, "Hand 2")).toBeVisible();
  expect(await cookies(page)).toEqual([]);
});

for (const [way, at, ask, yes] of [
  ["a sign-out", "settings", "Sign out", "Sign out"],
  ["erasing", "privacy", "Erase my data", "Yes, erase it all"],
]) {
  test(`after ${way} the next guest is a newcomer, with no cookie of the last`, async ({
    page,
    server: { url },
  }) => {
    await startRun(page, url);
    await solveByTyping(page);
    await expect(heading(page, "Hand 2")).toBeVisible();
    await startFrom(page, `${url}?at=daily`);
    await button(page, "Go back to it").click();
    await expectCookies(page, 1);
    await page.goto(`${url}?at=${at}`);
    await button(page, ask).click();
    await inDialog(page, yes).click();
    await button(page, "Start again").waitFor();
    await expectCookies(page, 0);
    await button(page, "Start again").click();
    await expect(link(page, "New to 24?")).toBeVisible();
    await expect(link(page, "had to wait")).toHaveCount(0);
  });
}

test("a guest is asked for their name in each new room, and not to take a seat back", async ({
  page,
  newPlayer,
  server: { url },
}) => {
  const [first, second] = [
    await makeRoom(await newPlayer(), url),
    await makeRoom(await newPlayer(), url),
  ];
  await joinRoom(page, url, first, "Ann");
  await page.goto(`${url}?room=${second}`);
  await expect(page.getByRole("textbox", { name: "Your name" })).toHaveValue("Ann");
  await giveName(page, "Bo", "Join");
  await expect(heading(page, "You're in, Bo")).toBeVisible();
  await page.goto(`${url}?room=${first}`);
  await expect(heading(page, "You're in, Ann")).toBeVisible();
});

test("a pupil is signed out when idle, but not while at work or in a lesson", async ({
  page,
  newPlayer,
  binary,
}) => {
  const folder = mkdtempSync(join(tmpdir(), "make24-clock-"));
  await binary.start({ MAKE24_TEST_CLOCK_FILE: join(folder, "ahead") });
  const [{ url }, teacher] = [binary, await newPlayer()];
  const code = await codeOfAnn(teacher, url);

  const heard = [];
  page.on("websocket", (socket) => {
    for (const way of ["framesent", "framereceived"])
      socket.on(way, ({ payload }) => {
        const frame = JSON.parse(payload);
        heard.push((frame.request ?? frame).type);
      });
  });
  let ahead = 0;
  /** Sets both clocks on by twenty minutes. */
  async function wait() {
    ahead += 20 * 60;
    heard.length = 0;
    writeFileSync(join(folder, "next"), String(ahead));
    renameSync(join(folder, "next"), join(folder, "ahead"));
    await page.clock.setSystemTime(Date.now() + ahead * 1000);
  }
  /** Has the page's timer fire, until the server has answered a ping that followed `active`. */
  const expectActivity = () =>
    expect
      .poll(async () => {
        await page.clock.runFor(15_000);
        return heard.join(" ");
      })
      .toMatch(/active.* ping.* pong/);

  await page.clock.install();
  await signIn(page, url, code);
  await wait();
  await page.keyboard.press("Tab");
  await expectActivity();

  await teacher.goBack();
  await button(teacher, "Work").click();
  await link(teacher, "Play live").click();
  await button(teacher, "Make the room").click();
  await expect(heading(teacher, "Lobby")).toBeVisible();
  await page.goto(teacher.url());
  await expect(heading(page, "You're in, Ann")).toBeVisible();
  for (let lulls = 0; lulls < 3; lulls++) {
    await wait();
    await expectActivity();
  }

  await page.goBack();
  await expect(heading(page, "Signed in as Ann")).toBeVisible();
  await wait();
  await wait();
  await page.clock.runFor(15_000);
  await expect(status(page, /You are signed out|You need to sign in again/)).toBeVisible();
  await page.reload();
  await expect(button(page, "All classes")).toBeVisible();
  rmSync(folder, { recursive: true });
});
