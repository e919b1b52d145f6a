// Finds or installs the browsers that the tests and the benchmark drive.

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import which from "which";
import { OLDEST_BROWSERS } from "../web/engine/platform/support.ts";
import { attempt, missing, output, packageBin } from "./shell.ts";
import { cacheFolder } from "./toolchain.ts";
import { fromConda } from "./tools/installers.ts";

/** Keeps the browser off the network, apart from the pages that it is sent to. */
export const CHROMIUM_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];

function installed(programs: (string | undefined)[]): string | undefined {
  for (const program of programs) {
    const path = program && which.sync(program, { nothrow: true });
    if (path) return path;
  }
  return undefined;
}

/** Only root is offered this, so that a script never asks for a password. */
function aptInstall(...names: string[]): boolean {
  if (process.getuid?.() !== 0 || !installed(["apt-get"])) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return (
    attempt(["apt-get", "update", "-qq"]) && attempt(["apt-get", "install", "-qqy", ...names], env)
  );
}

export function chromiumPath(): string {
  const find = (): string | undefined =>
    installed([process.env.CHROMIUM_PATH, "chromium", "chromium-browser", "google-chrome"]) ??
    [chromium.executablePath()].find(existsSync);
  if (!find() && !aptInstall("chromium")) {
    attempt([...packageBin("@playwright/test", "playwright"), "install", "chromium"]);
  }
  return find() ?? missing("Chromium", "Install it, or set CHROMIUM_PATH to it.");
}

export function firefoxPath(): string {
  const onMac = "/Applications/Firefox.app/Contents/MacOS/firefox";
  const find = (): string | undefined =>
    installed([process.env.FIREFOX_PATH, "firefox-esr", "firefox", onMac]);
  if (!find()) aptInstall("firefox-esr");
  const download = [
    ...packageBin("@puppeteer/browsers", "browsers"),
    ...[
      "install",
      "firefox@stable",
      "--format",
      "{{path}}",
      "--path",
      join(cacheFolder, "firefox"),
    ],
  ];
  return find() ?? output(download) ?? missing("Firefox", "Install it, or set FIREFOX_PATH to it.");
}

/** WebKitGTK's driver and browser, and the X server that they need. Only Linux has them. */
export function webkitPrograms(): { driver: string; browser: string; xvfb: string } | undefined {
  if (process.platform !== "linux") return undefined;
  const find = () => {
    const libraries = [
      "/usr/libexec",
      "/usr/lib",
      ...readdirSync("/usr/lib").map((name) => `/usr/lib/${name}`),
    ];
    const browser = libraries
      .map((folder) => `${folder}/webkit2gtk-4.1/MiniBrowser`)
      .find(existsSync);
    const [driver, xvfb] = [installed(["WebKitWebDriver"]), installed(["xvfb-run"])];
    return driver && browser && xvfb ? { driver, browser, xvfb } : undefined;
  };
  if (!find()) aptInstall("webkit2gtk-driver", "xvfb", "xauth");
  return find() ?? missing("WebKit", "On Debian, install webkit2gtk-driver, xvfb and xauth.");
}

/** The oldest Firefox that is supported, and its driver, if micromamba can give them. */
export function oldestFirefox(): { driver: string; browser: string } | undefined {
  const root = join(cacheFolder, `firefox-${OLDEST_BROWSERS.Firefox}`);
  const programs = {
    driver: join(root, "bin", "geckodriver"),
    browser: join(root, "bin", "FirefoxApp", "firefox"),
  };
  const isThere = (): boolean => Object.values(programs).every(existsSync);
  if (!isThere()) fromConda(`firefox=${OLDEST_BROWSERS.Firefox}`, "geckodriver=0.35")(root);
  if (!isThere()) return undefined;
  const starts = (): boolean => output([programs.browser, "--version"]) !== undefined;
  // Later releases of Firefox no longer need this library, so few systems still have it.
  if (!starts()) aptInstall("libdbus-glib-1-2");
  return starts() ? programs : missing("dbus-glib", "On Debian, install libdbus-glib-1-2.");
}
