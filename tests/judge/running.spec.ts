// What the judge says of programs, and what it keeps them from.

import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { cppFolder, RUNTIMES_FOLDER } from "../../scripts/bundle/runtimes.ts";
import { cppAddOn } from "../../scripts/cpp.ts";
import { pageOf } from "../hosts/pages.ts";
import { STRICT_POLICY } from "../support/server.ts";
import { holdTimers } from "../support/timers.ts";
import { DOMINO_JUDGE, expect, SLOWLY, test } from "./pages.ts";
import { CPP_PROGRAMS, cpp, NODE_PROGRAMS, node, PYTHON_PROGRAMS, python } from "./programs.ts";

const WRONG = { outcome: "wrong-answer", input: "2\n1 1\n2 2\n", expected: "No\n", got: "Yes\n" };

test("a wrong program is shrunk and shown, and a right one passes @quick", async ({
  tutorial,
  page,
}) => {
  const judge = await tutorial();
  const heard = page.evaluate(
    () =>
      new Promise((resolve) =>
        addEventListener("gridproof-judged", ({ detail }) => resolve(detail)),
      ),
  );
  const result = await judge.run("javascript", 'console.log("Yes")');
  expect(result).toMatchObject({ outcome: "wrong-answer", expected: "No\n", got: "Yes\n" });
  expect(result.input).toMatch(/^2\n/);
  expect(await heard).toEqual(result);
  await expect(judge.result).toContainText("yes to every board");
  await expect(judge.result.locator("gridproof-domino [part=verdict]")).toContainText(
    "Cannot be tiled",
  );

  expect((await judge.run("javascript", node())).outcome).toBe("passed");
  await expect(judge.result).toContainText(/Failed before\s*1/);
});

test("code may be set before its language", async ({ tutorial }) => {
  const { element } = await tutorial();
  const program = { code: 'console.log("Yes")', language: "javascript" };
  expect(
    await element.evaluate((judge, program) => Object.assign(judge, program).run(), program),
  ).toMatchObject(WRONG);
});

test("JavaScript runs as it does under Node", async ({ tutorial }) => {
  await (await tutorial()).check("javascript", NODE_PROGRAMS);
});

test("Python runs as it does on a judge", async ({ tutorial }) => {
  await (await tutorial()).check("python", PYTHON_PROGRAMS);
});

test("C++ runs once the add-on is installed", async ({ tutorial }) => {
  const folder = await cppAddOn();
  const files = readdirSync(folder).map((name) => [
    `${RUNTIMES_FOLDER}${cppFolder()}/${name}`,
    readFileSync(join(folder, name)),
  ]);
  const judge = await tutorial(DOMINO_JUDGE, { files: Object.fromEntries(files) });
  await judge.check("cpp", { wrong: [cpp("a = 0; b = 1; c = d = 0;"), WRONG], ...CPP_PROGRAMS });
});

test("without the add-on, C++ says what is missing", async ({ tutorial, page }) => {
  await page.route("**/gridproof-runtimes/cpp-*/**", (route) => route.fulfill({ status: 404 }));
  const judge = await tutorial();
  expect((await judge.run("cpp", cpp())).outcome).toBe("browser-limit");
  await expect(judge.verdict).toContainText("npm run add-cpp");
});

test("an endless loop is a time-out, and Stop ends a test", async ({ tutorial, page }) => {
  const judge = await tutorial();
  const endless = { outcome: "time-out", input: /^2\n/ };
  await judge.check("python", {
    endless: [python("while True: n += 1"), { ...endless, errors: /line 2/ }],
  });
  await judge.check("javascript", { endless: [node("for (;;);"), endless] });
  // The time limit never comes, so only Stop can end this.
  await holdTimers(page, 1000);
  await judge.button("Run").click();
  await judge.button("Stop").click();
  await expect(judge.verdict).toContainText("Stopped");
  expect(await judge.run("javascript", 'console.log("Yes")')).toMatchObject({
    outcome: "wrong-answer",
  });
});

test("a program reaches neither the network nor the page's storage", async ({ tutorial, page }) => {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response
      .writeHead(200, { "Access-Control-Allow-Origin": "*", "Content-Type": "text/javascript" })
      .end();
  });
  server.on("upgrade", (request, socket) => asked.push(request.url) && socket.destroy());
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${server.address().port}/`;
  try {
    const judge = await tutorial();
    // Python can reach the worker's own globals, which JavaScript's realm removes.
    const attempts = `
      const tried = (act) => { try { act()?.catch?.(() => {}); return "returned"; } catch (error) { return error.name; } };
      const get = (url) => { const request = new XMLHttpRequest(); request.open("GET", url, false); request.send(); };
      const scope = WorkerGlobalScope.prototype;
      const nested = 'fetch("${url}nested").catch(() => {})';
      tried(() => scope.fetch.call(self, "${url}fetch"));
      tried(() => import("${url}import"));
      tried(() => new WebSocket("${url.replace("http", "ws")}socket"));
      tried(() => new EventSource("${url}events"));
      tried(() => new FontFace("font", "url(${url}font)").load());
      tried(() => new Worker(URL.createObjectURL(new Blob([nested]))));
      return [origin, ...[() => get("${url}xhr"), () => scope.importScripts.call(self, "${url}script"),
        () => indexedDB.open("gridproof"), () => caches].map(tried)].join(" ")`;
    const code = `import pyodide_js\nprint(pyodide_js.runPython.constructor(${JSON.stringify(attempts)})())`;
    const { got, errors } = await judge.run("python", code);
    expect(got, errors).toMatch(/^null( \w+Error){4}\n/);
    await judge.run("javascript", `import("${url}module").catch(() => {});`);
    // The page's own request arrives, so the server would have heard of the others.
    await page.evaluate((url) => fetch(`${url}page`), url);
    expect(asked).toEqual(["/page"]);
  } finally {
    server.closeAllConnections();
    server.close();
  }
});

test("a strict policy on the page is no obstacle, and one on the sandbox is named", async ({
  tutorial,
}) => {
  const meta = `<meta http-equiv="Content-Security-Policy" content="${STRICT_POLICY}">`;
  const page = pageOf(DOMINO_JUDGE, `${meta}<script src="gridproof-judge.js" defer></script>`);
  let judge = await tutorial("", { files: { "tutorial.html": page } });
  expect(await judge.run("javascript", 'console.log("Yes")')).toMatchObject({
    outcome: "wrong-answer",
  });

  judge = await tutorial(DOMINO_JUDGE, { headers: { "Content-Security-Policy": STRICT_POLICY } });
  expect((await judge.run("javascript", node())).outcome).toBe("browser-limit");
  await expect(judge.verdict).toContainText("Content Security Policy");
});

test("Python is fetched only on Run, and then works offline", async ({
  plainSite,
  judge,
  page,
  context,
}) => {
  const asked = [];
  context.on("request", (request) => asked.push(request.url()));
  await page.goto(`${plainSite.url}#/judge/domino`);
  await judge.type('print("Yes")');
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  expect(asked.filter((url) => url.includes(RUNTIMES_FOLDER))).toEqual([]);
  await judge.button("Run").click();
  await expect(judge.verdict).toContainText("Wrong answer", SLOWLY);
  expect(asked.filter((url) => url.startsWith("http") && !url.startsWith(plainSite.url))).toEqual(
    [],
  );

  await context.setOffline(true);
  await page.reload();
  await judge.button("Run").click();
  await expect(judge.result).toContainText("failed before still fails", SLOWLY);
});

test("no other download holds the editor or a runtime @quick", () => {
  for (const name of ["gridproof.js", "gridproof.html", "gridproof-auto.js", "gridproof-judge.js"])
    expect(
      readFileSync(`dist/${name}`, "utf8").match(/cm-scroller":|pyodide|unhandledrejection/i),
      name,
    ).toBeNull();
  for (const name of ["service-worker.js", "gridproof.zip"])
    expect(readFileSync(`dist/${name}`, "latin1").includes(".wasm.bin"), name).toBe(false);
});
