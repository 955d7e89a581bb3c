// Finds the browsers on this machine. Nothing is downloaded.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function onPath(names, variable) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found =
    process.env[variable] ?? names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`Neither ${names.join(" nor ")} is on the PATH. Install one, or set ${variable}.`);
  return found;
}

export const firefoxPath = () => onPath(["firefox-esr", "firefox"], "PYK_FIREFOX");

/** This list replaces Playwright's own, so it repeats those that reach the network or upset tests. */
const UNWANTED_FEATURES = [
  "AimEnabled,HttpsUpgrades,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,LensOverlay,PaintHolding",
  // Every new window would load the address bar's pop-ups, which costs more than most tests do.
  "WebUIOmniboxAimPopup,WebUIOmniboxPopup",
];

export const chromiumOptions = () => ({
  executablePath: onPath(["google-chrome", "chromium"], "PYK_CHROMIUM"),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    // Without a graphics card Chromium would emulate one, which costs far more than drawing in software.
    "--disable-gpu",
    `--disable-features=${UNWANTED_FEATURES.join()}`,
  ],
});
