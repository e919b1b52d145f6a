// A static host on a free local port, which tests can bend: a sub-path, headers, extra pages.

import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

export const STRICT_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".json": "application/json",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

export interface HostOptions {
  folder?: string;
  /** Where the folder is mounted, with slashes at both ends. */
  base?: string;
  headers?: Record<string, string>;
  /** Files by name, which win over the folder's. They can be changed while the host runs. */
  files?: Record<string, string | Buffer>;
}

export interface Host {
  url: string;
  close(): Promise<void>;
}

export async function serve(options: HostOptions = {}): Promise<Host> {
  const { folder = "dist", base = "/", headers = {}, files = {} } = options;
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const name = pathname.replace(/\/$/, "/index.html").slice(base.length);
    const path = join(folder, name);
    const stored = existsSync(path) && statSync(path).isFile() ? readFileSync(path) : undefined;
    const body = pathname.startsWith(base) ? (files[name] ?? stored) : undefined;
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(body === undefined ? 404 : 200, { "Content-Type": type, ...headers });
    response.end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(() => resolve()));
    },
  };
}
