import { SHARE_OF_BASELINE, inMillis, inSeconds, largest, throttle, traced } from "./measuring.js";
import { FINISHED, installed, storeGames } from "./site.js";

/** A whole game of 300 pops, as four Normal bots played it. */
const PLAYS =
  "53fv1fu1s2s2v4u4fv4u3w4w5xu1t3t4wftqfwfvup1vwn3nvo2fqv55ofxvfro5qnq1fon44mmfp4qpnfsprnp3gto2k5p2kfon" +
  "2inofufhmqsk3oug54whs5sg35vj2fgt54fit51fk5n5lk153lfg425e3g2bfufa5gw4frfqb44pc45nc51pc41n51fefrg5fubg" +
  "4fwfah4wcibxw5giu2h1t4g4qfdfj2qbi2ned5rqfbfh5pek4oak53a21flkafc2jfeffa3fljfea5gecfcgf21bg63ffbdn666a";

/** Runs in the page. */
async function timeReview() {
  const began = performance.now();
  document.querySelector("[data-action=review]").click();
  const chart = await window.paintOf('[data-chart] .line:is([d^="M"], [points*=" "])');
  const done = await window.paintOf("[data-review]:not([aria-busy])");
  return { chart: chart - began, done: done - began };
}

export async function review({ newDevice }) {
  const page = await newDevice();
  const start = "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 r";
  await storeGames(page, [{ ...FINISHED, seats: "human,human,human,human", start, opening: null, plays: PLAYS }]);
  await page.goto(`./#game/${FINISHED.id}`);
  await page.waitForSelector('[data-phase=over][data-rolls="300"] [data-action=review]');
  await installed(page);
  await throttle(page);
  const { result, taskMillis } = await traced(page, () => page.evaluate(timeReview));
  return [
    ["Chart of a 300-pop game, throttled", "within 1 s", inSeconds(result.chart)],
    ["Its whole review, throttled", "within 10 s", inSeconds(result.done)],
    ["Longest task meanwhile", SHARE_OF_BASELINE, inMillis(largest(taskMillis))],
  ];
}
