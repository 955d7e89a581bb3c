import { inSeconds, median, throttle } from "./measuring.js";

const VISITS = 3;
/** The preset of Chromium's developer tools. Each request waits as long as its round trips would take. */
const SLOW_4G = { offline: false, latency: 562.5, downloadThroughput: 180_000, uploadThroughput: 84_375 };

/** An init script: taps Play in the first frame that shows it, as an impatient player would. */
function tapPlayAtOnce() {
  window.visit = (async () => {
    const play = await window.paintOf("[data-action=start]");
    document.querySelector("[data-action=start]").click();
    return { play, game: await window.paintOf("[data-game]") };
  })();
}

export async function coldVisit({ newDevice }) {
  const visits = [];
  while (visits.length < VISITS) {
    const page = await newDevice();
    await page.addInitScript(tapPlayAtOnce);
    const devtools = await throttle(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_4G);
    await page.goto("./", { waitUntil: "commit" });
    visits.push(await page.evaluate(() => window.visit));
    await page.context().close();
  }
  const row = (measure, moment, target = "") => [
    measure,
    target,
    inSeconds(median(visits.map((visit) => visit[moment]))),
  ];
  return [
    row("On slow 4G until Play is shown, throttled", "play"),
    row("Until Play has started a game", "game", "within 5 s"),
  ];
}
