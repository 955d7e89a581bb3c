// Finds the browsers on this machine. Nothing is downloaded.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/** Makes a browser on Linux draw with the fonts in tests/package.json, whatever the machine has. */
export const browserEnvironment = {
  ...process.env,
  FONTCONFIG_FILE: fileURLToPath(new URL("fonts.conf", import.meta.url)),
};

const BROWSERS = {
  Chromium: {
    variable: "PYK_CHROMIUM",
    // The first has no windows to draw, and so takes a quarter less time.
    names: ["chromium-headless-shell", "google-chrome", "chromium"],
    onMac: ["Google Chrome.app/Contents/MacOS/Google Chrome", "Chromium.app/Contents/MacOS/Chromium"],
  },
  Firefox: {
    variable: "PYK_FIREFOX",
    names: ["firefox-esr", "firefox"],
    onMac: ["Firefox.app/Contents/MacOS/firefox"],
  },
  WebKit: { variable: "PYK_WEBKIT_DRIVER", names: ["WebKitWebDriver"], onMac: [], needs: ["xvfb-run", "xauth"] },
};

/** The program of an engine, if this machine has it. */
export function findBrowser(engine, { env = process.env, exists = existsSync } = {}) {
  const { variable, names, onMac, needs = [] } = BROWSERS[engine];
  const onPath = (name) => (env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));
  if (!needs.every((name) => onPath(name).some(exists))) return undefined;
  return env[variable] || [...names.flatMap(onPath), ...onMac.map((app) => `/Applications/${app}`)].find(exists);
}

/** Whether `PYK_WITHOUT`, a list such as "Firefox,WebKit", leaves an engine out of the tests on purpose. */
export const isLeftOut = (engine) => (process.env.PYK_WITHOUT ?? "").split(",").includes(engine);

function chromiumPath() {
  const found = findBrowser("Chromium");
  if (!found) throw new Error("Neither Chrome nor Chromium was found. Install one, or set PYK_CHROMIUM.");
  return found;
}

/** This list replaces Playwright's own, so it repeats those that reach the network or upset tests. */
const UNWANTED_FEATURES = [
  "AimEnabled,HttpsUpgrades,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,LensOverlay,PaintHolding",
  // Every new window would load the address bar's pop-ups, which costs more than most tests do.
  "WebUIOmniboxAimPopup,WebUIOmniboxPopup",
];

export const chromiumOptions = () => ({
  executablePath: chromiumPath(),
  env: browserEnvironment,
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

// For scripts/tools: succeeds if the engine that is named is there.
if (process.argv[1] === fileURLToPath(import.meta.url)) process.exit(findBrowser(process.argv[2]) ? 0 : 1);
