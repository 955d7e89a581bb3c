import { AIM, kilobytes, weigh } from "../../scripts/site/weigh.js";

export function size({ folder }) {
  const { sum, firstScreen, whole } = weigh(folder);
  return [
    ["Before the first screen works, gzipped", `${kilobytes(AIM)} or less`, kilobytes(firstScreen)],
    ["The whole site without pictures", "", kilobytes(whole)],
    ["The page, with its styles and artwork", "", kilobytes(sum(/^index\.html$/))],
    ["The app's wasm", "", kilobytes(sum(/^pyk-web.*\.wasm$/))],
    ["The worker's wasm, with Master's weights", "", kilobytes(sum(/^pyk.worker.*\.wasm$/))],
    ["The wasm of play across devices, fetched when first needed", "", kilobytes(sum(/^pyk-live-worker.*\.wasm$/))],
    ["All languages", "", kilobytes(sum(/^locales\//))],
  ];
}
