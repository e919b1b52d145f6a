import { defineConfig } from "@playwright/test";
import { CHROMIUM_FLAGS, chromiumPath } from "./scripts/browsers.ts";

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.ts",
  // `npm test` runs the first, and `npm run test:release` the second.
  projects: [
    { name: "quick", grep: /@quick/ },
    { name: "release", grepInvert: /@quick/ },
  ],
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  workers: 2,
  // Generous, since no test measures time: the benchmark does.
  timeout: 300_000,
  expect: { timeout: 60_000 },
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 800 },
    launchOptions: { executablePath: chromiumPath(), args: CHROMIUM_FLAGS },
  },
});
