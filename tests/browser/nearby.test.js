// A table that only its own network reaches, as `make24 lesson` serves it.

import { makeClass } from "./support/classes.js";
import { expect, test } from "./support/fixtures.js";
import { inspect } from "./support/inspect.js";
import { button, heading, link } from "./support/play.js";

const NOT_FROM_HOME = /cannot reach this computer from home/;

test("the lesson's page has the address, and what to try if it fails", async ({ page, server }) => {
  await page.goto(`${server.url}?at=lesson`);
  await expect(page.getByText(/on no network/)).toBeVisible();

  // The same server, as if it listened on two networks.
  await page.routeWebSocket(/socket/, (socket) => {
    socket.connectToServer().onMessage((text) => {
      const frame = JSON.parse(text);
      const networks = {
        table: "http://192.168.1.9:8024/",
        other_tables: ["http://10.8.0.2:8024/"],
      };
      socket.send(frame.type === "welcome" ? JSON.stringify({ ...frame, ...networks }) : text);
    });
  });
  await page.reload();
  for (const text of ["192.168.1.9:8024", "10.8.0.2:8024", /firewall/, NOT_FROM_HOME]) {
    await expect(page.getByText(text)).toBeVisible();
  }
  await inspect("a lesson's address", page.getByText(NOT_FROM_HOME));
});

test("the lesson's room is for a projector, so the teacher is not waited for", async ({
  page,
  server,
}) => {
  await page.goto(`${server.url}?at=lesson`);
  await page.locator("a.primary").click();
  await expect(page.getByRole("radio", { name: "Projector only" })).toBeChecked();
  await button(page, "Make the room").click();
  await expect(heading(page, "Lobby")).toBeVisible();
});

test("a teacher is told before setting work that it cannot be done at home", async ({
  page,
  server,
}) => {
  await makeClass(page, server.url, "7B");
  await link(page, "Set work").click();
  await expect(page.getByText(NOT_FROM_HOME)).toBeVisible();
});
