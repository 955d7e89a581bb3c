// Play across devices, through the screens and a real relay.

import { expect, invite, join, letHostBegin, offerSeat, test } from "./support/devices.js";

const status = (table) => table.page.locator(".remote .table-status");

test("a guest joins by a link, and two devices play to the end and begin again", async ({ newDevice, startRelay }) => {
  const relay = await startRelay();
  const [host, guest] = [await newDevice([relay]), await newDevice()];
  const sockets = [];
  guest.page.on("websocket", (socket) => sockets.push(socket.url()));
  await host.practise({ position: "27,30,31,32/-/26,30,31,32/- r", dice: "111" });
  await join(guest, await offerSeat(host, "y"));
  await host.expectNoSheet();
  expect(new Set(sockets)).toEqual(new Set([`${relay.url}/`]));

  await host.play("27-28");
  await expect(guest.page).toHaveTitle(/^Your turn/);
  await host.expectState({ phase: "busy" });
  await guest.page.reload();
  await guest.play("26-27");
  await host.play("28-29");
  for (const device of [host, guest]) await device.expectState({ phase: "over", rolls: "3" });

  await guest.press(guest.action("rematch"));
  for (const device of [host, guest]) await device.expectState({ rolls: "0" });
  const phases = () => Promise.all([host, guest].map(async (device) => (await device.state()).phase));
  await expect.poll(async () => (await phases()).sort()).toEqual(["busy", "roll"]);
  await expect(guest.page).toHaveURL(host.page.url());
  for (const device of [host, guest]) await device.expectNoProblem();
});

test("Invite lays a table whose game begins when the guest has joined", async ({ newDevice, startRelay }) => {
  const [host, guest] = [await newDevice([await startRelay()]), await newDevice()];
  await letHostBegin(host, guest);
  const link = await invite(host);
  await expect(host.page.locator("[data-invite] path[d]")).toBeVisible();
  await host.expectState({ phase: "busy" });
  await expect(host.card("yellow")).toContainText("Open seat");
  await guest.page.goto(link);
  await expect(guest.page.getByRole("heading")).toHaveText(/Fox.* invites you to play/);
  await expect(guest.action("join")).toContainText("Frog");
  await guest.press(guest.action("join"));

  await expect(guest.card("yellow")).toHaveClass(/corner-0/);
  await expect(guest.card("yellow").locator(".name")).toHaveText(/Frog/);
  await host.pop();
  await guest.expectState({ phase: "roll" });
  await expect(guest.game).toHaveAttribute("data-seats", "human,normal,human,normal");
  await guest.press(guest.action("applause"));
  await expect(host.page.locator(".reaction")).toContainText("Well played!");

  await guest.visit("#");
  await guest.press(guest.action("your-turn"));
  await guest.expectState({ phase: "roll" });
  await expect(status(guest)).toHaveText("Your turn");
});

test("the worker of play across devices is fetched when first needed, and then kept", async ({
  newDevice,
  startRelay,
}) => {
  const table = await newDevice([await startRelay()]);
  const isKept = () => table.page.evaluate(() => caches.match("pyk-live-worker_bg.wasm").then(Boolean));
  await table.page.goto("./");
  await table.page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(await isKept()).toBe(false);
  await invite(table);
  expect(await isKept()).toBe(true);
});

test("Settings tells which relays work", async ({ newDevice, startRelay }) => {
  const [working, dead] = [await startRelay(), await startRelay()];
  await dead.kill();
  const table = await newDevice([working, dead]);
  await table.page.goto("#/settings");
  await table.press(table.sheet.getByText("Relays", { exact: true }));
  await table.press(table.action("check-relays"));
  await expect(table.sheet.locator(".relays [role=status] p")).toHaveText([
    `${working.url} Works`,
    `${dead.url} Cannot be reached`,
  ]);
});
