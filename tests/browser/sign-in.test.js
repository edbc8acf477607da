// Who a browser is: after a week away, and at a computer that pupils share.

import { once } from "node:events";
import { connect, createServer } from "node:net";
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
  heading,
  link,
  solveByTyping,
  startRun,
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
    await page.goto(`${url}?at=daily`);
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
