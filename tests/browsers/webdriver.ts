// The few WebDriver commands that drive the browsers which Playwright cannot.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

async function send(url: string, method: string, body?: object) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

export class Session {
  private constructor(
    private readonly url: string,
    private readonly stopDriver: () => void,
  ) {}

  /** `command` is a driver's, to which its port is added. */
  static async start([program, ...args]: string[], capabilities: object): Promise<Session> {
    const port = await freePort();
    // In a group of its own, so that its X server and its browser end with it.
    const driver = spawn(program, [...args, "--host=127.0.0.1", `--port=${port}`], {
      detached: true,
      stdio: "ignore",
    });
    const stop = () => process.kill(-driver.pid);
    try {
      const url = `http://127.0.0.1:${port}`;
      await expect(() => send(`${url}/status`, "GET")).toPass({ timeout: 60_000 });
      const { sessionId } = await send(`${url}/session`, "POST", {
        capabilities: { alwaysMatch: capabilities },
      });
      const session = new Session(`${url}/session/${sessionId}`, stop);
      await session.post("window/rect", { width: 1280, height: 900 });
      return session;
    } catch (error) {
      stop();
      throw error;
    }
  }

  private post(command: string, body: object) {
    return send(`${this.url}/${command}`, "POST", body);
  }

  async close() {
    await send(this.url, "DELETE").finally(this.stopDriver);
  }

  async goto(url: string) {
    // A change of the hash alone would keep the page.
    await this.post("url", { url: "about:blank" });
    await this.post("url", { url });
  }

  /** Runs a function in the page, and waits for its promise if it gives one. */
  evaluate(run: string | ((...args: never[]) => unknown), ...args: unknown[]) {
    return this.post("execute/sync", { script: `return (${run})(...arguments)`, args });
  }

  /** Presses the mouse at the first point, and lets go at the last. */
  async drag(...points: number[][]) {
    const [first, ...rest] = points.map(([x, y]) => ({
      type: "pointerMove",
      x: Math.round(x),
      y: Math.round(y),
      duration: 30,
    }));
    const actions = [
      first,
      { type: "pointerDown", button: 0 },
      ...rest,
      { type: "pointerUp", button: 0 },
    ];
    await this.post("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }
}
