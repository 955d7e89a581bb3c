import { AIMS, kilobytes, weigh } from "../../scripts/site/weigh.js";

export function size({ folder }) {
  const { sum, firstScreen, whole } = weigh(folder);
  return [
    ["Before the first screen works, gzipped", `${kilobytes(AIMS.firstScreen)} or less`, kilobytes(firstScreen)],
    ["The whole site without pictures", `${kilobytes(AIMS.whole)} or less`, kilobytes(whole)],
    ["The page, with its styles and artwork", "", kilobytes(sum(/^index\.html$/))],
    ["The app's wasm", "", kilobytes(sum(/^pyk-web.*\.wasm$/))],
    ["The worker's wasm, with Master's weights", "", kilobytes(sum(/^pyk.worker.*\.wasm$/))],
    ["All languages", "", kilobytes(sum(/^locales\//))],
  ];
}
