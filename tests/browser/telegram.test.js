// The page as a Mini App: the bot serves it, and the tests stand in for Telegram.

import { expect, PUBLIC, withBot as test } from "./support/fixtures.js";
import {
  button,
  endGame,
  giveName,
  heading,
  leave,
  link,
  makeChallenge,
  makeRoom,
  solveByTap,
  solveByTyping,
  startFrom,
  startRun,
  status,
} from "./support/play.js";
import { CLIENTS, fakeClient, fromClient, launch } from "./support/telegram.js";

const ANN = { id: 7, first_name: "Ann", last_name: "Ø /+", language_code: "en" };

test("the player is the same as in the chat, and the client is told", async ({
  page,
  server,
  api,
}) => {
  const events = await fakeClient(page);
  const theme = { bg_color: "#17212b", text_color: "#f5f5f5" };
  await startRun(page, server.url + launch(ANN, { theme }));
  await solveByTap(page);
  await expect(heading(page, "Hand 2")).toBeVisible();
  await expect
    .poll(() => events)
    .toEqual(
      expect.arrayContaining([
        { name: "web_app_ready" },
        { name: "web_app_setup_back_button", is_visible: true },
        { name: "web_app_setup_swipe_behavior", allow_vertical_swipe: false },
        {
          name: "web_app_trigger_haptic_feedback",
          type: "notification",
          notification_type: "success",
        },
      ]),
    );
  await endGame(page);
  await link(page, "Boards").click();
  await expect(heading(page, "The world's best runs")).toBeVisible();
  await expect(page.getByRole("listitem")).toContainText(["Ann"]);
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(23, 33, 43)");

  await fromClient(page, "theme_changed", {
    theme_params: { bg_color: "#ffffff", text_color: "#000000" },
  });
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await fromClient(page, "back_button_pressed");
  await expect(heading(page, "Review")).toBeVisible();

  api.command(ANN, "/stats");
  await expect.poll(() => api.sent.join()).toContain("Hands solved: 1");
});

for (const platform of Object.keys(CLIENTS)) {
  test(`the page hears and is heard by the ${platform} client`, async ({ page, server }) => {
    const events = await fakeClient(page, platform);
    await page.goto(server.url + launch(ANN, { platform }));
    await link(page, "How to play").click();
    await expect
      .poll(() => events)
      .toContainEqual({ name: "web_app_setup_back_button", is_visible: true });
    await fromClient(page, "theme_changed", {
      theme_params: { bg_color: "#17212b", text_color: "#f5f5f5" },
    });
    await expect(page.locator("body")).toHaveCSS("color", "rgb(245, 245, 245)");
    await fromClient(page, "safe_area_changed", { top: 20, bottom: 0, left: 0, right: 0 });
    await expect(page.locator("main")).toHaveCSS("padding-top", "20px");
    await fromClient(page, "back_button_pressed");
    await expect(button(page, "Play")).toBeVisible();
  });
}

test("a room's link seats a user under their own name", async ({ page, newPlayer, server }) => {
  const code = await makeRoom(page, server.url);
  const ann = await newPlayer();
  await fakeClient(ann);
  await ann.goto(server.url + launch(ANN, { start_param: `r_${code}` }));
  await expect(heading(ann, "You're in, Ann")).toBeVisible();
  await button(page, "Start").click();
  await solveByTyping(ann);
  await expect(heading(page, "First: Ann")).toBeVisible();
});

test("start parameters open a challenge and a duel", async ({ page, newPlayer, server }) => {
  const parameter = async () => {
    const address = await page.getByRole("textbox", { name: "Link for Telegram" }).inputValue();
    return new URL(address).searchParams.get("start");
  };
  await makeChallenge(page, server.url);
  const challenge = await parameter();
  await page.goto(`${server.url}?at=duels`);
  await button(page, "Invite a friend").click();
  await giveName(page, "Bo", "Continue");
  for (const [start_param, title] of [
    [challenge, "You have a challenge"],
    [await parameter(), "You are challenged"],
  ]) {
    const ann = await newPlayer();
    await ann.goto(server.url + launch(ANN, { start_param }));
    await expect(heading(ann, title)).toBeVisible();
  }
});

test("the client downloads the host's CSV", async ({ page, server, api }) => {
  const events = await fakeClient(page);
  api.command(ANN, "/room");
  await expect.poll(() => api.sent.join()).toContain(`${PUBLIC}?room=`);
  const [query] = /\?room=\w+/.exec(api.sent.join());
  await page.goto(server.url + query + launch(ANN));
  await button(page, "Start").click();
  await button(page, "Pause").click();
  await button(page, "Finish").click();
  await button(page, "End the game").click();
  await button(page, "Download CSV").click();

  const download = () => events.find(({ name }) => name === "web_app_request_file_download");
  await expect.poll(() => download()?.url).toContain(server.url);
  const file = await fetch(download().url);
  expect(await file.text()).toContain("Ann");
});

test("it plays with no bridge to the client", async ({ page, server }) => {
  await startRun(page, server.url + launch(ANN));
  await solveByTyping(page);
  await expect(heading(page, "Hand 2")).toBeVisible();
  await button(page, "Back").click();
  await leave(page);
  await link(page, "Privacy").click();
  await expect(page.getByText("Your id is 7.")).toBeVisible();
});

test("it plays in the web client's frame", async ({ newPlayer, server }) => {
  // Unlike a real table, this one is on the browser's own machine.
  const page = await newPlayer({ permissions: ["local-network-access"] });
  const body = `<link rel="icon" href="data:,">
    <script>heard = []; onmessage = ({ data }) => heard.push(JSON.parse(data).eventType)</script>
    <iframe width="300" height="540" src="${server.url}${launch(ANN)}"></iframe>`;
  await page.route("https://web.telegram.org/k/", (route) =>
    route.fulfill({ contentType: "text/html", body }),
  );
  await page.goto("https://web.telegram.org/k/");
  const app = page.frameLocator("iframe");
  await button(app, "Play").click();
  await solveByTyping(app);
  await expect(heading(app, "Hand 2")).toBeVisible();
  await expect.poll(() => page.evaluate("heard")).toContain("web_app_ready");

  await page.evaluate(() => frames[0].postMessage('{"eventType":"back_button_pressed"}', "*"));
  await leave(app);
  await expect(link(app, "Continue: Run, hand 2")).toBeVisible();
});

test.describe(() => {
  test.use({ provoked: /status of 401/ });

  test("another bot's launch data leaves only a guest's game", async ({ page, server }) => {
    await page.goto(server.url + launch(ANN, { token: "9999:other" }));
    await expect(status(page, "Telegram's sign-in was not accepted.")).toBeVisible();
    await button(page, "Play as a guest").click();
    await link(page, "Privacy").click();
    await expect(page.getByText("You are a guest")).toBeVisible();
  });
});

test("a page left open takes no game from the chat, and starts none", async ({
  page,
  server,
  api,
}) => {
  await fakeClient(page);
  const wake = () => fromClient(page, "visibility_changed", { is_visible: true });
  const tell = async (command, reply) => {
    const before = api.sent.length;
    api.command(ANN, command);
    await expect.poll(() => api.sent.slice(before).join()).toContain(reply);
  };
  await startRun(page, server.url + launch(ANN));
  await tell("/skip", "Hand 2");
  await expect(button(page, "Play here")).toBeVisible();
  await wake();
  await page.reload();
  await button(page, "Play here").click();
  await expect(heading(page, "Hand 2")).toBeVisible();
  await solveByTap(page);
  await expect(heading(page, "Hand 3")).toBeVisible();

  await tell("/deal", "Hand 3");
  await startFrom(page, `${server.url}?at=daily${launch(ANN)}`);
  await expect(button(page, "End it and start this one")).toBeVisible();
  await tell("/stop", "Run over");
  await wake();
  await button(page, "Close").click();
  await button(page, "Start").click();
  await expect(heading(page, "Hand 1")).toBeVisible();
});
