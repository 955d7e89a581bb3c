import { readdirSync } from "node:fs";

/**
 * The paths of all files in a folder, in order.
 * @param {string} folder
 * @returns {string[]}
 */
export function filesIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) =>
      entry.isDirectory() ? filesIn(`${folder}/${entry.name}`).map((path) => `${entry.name}/${path}`) : entry.name,
    )
    .sort();
}
