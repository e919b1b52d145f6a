// A worker that can reach nothing.
//
// It runs in a sandboxed frame, whose origin is opaque, so the page and its storage are not its own.
// It inherits that frame's policy, which allows no request of any kind. All it has is one port.

import { runtimes } from "gridproof:runtimes";
import { WordedError } from "../../engine/errors.ts";
import { message } from "../../words/index.ts";
import type { Method, Reply, Runtime } from "../inside/protocol.ts";
import { runtimeUrl } from "./download.ts";

/** A frame whose script is forbidden loads without any error, and then says nothing. */
const GREETING_MS = 2000;
const PULSE_MS = 3000;

type Member<Name extends Method> = NonNullable<Runtime[Name]>;

function after<Value>(ms: number, value: Value): Promise<Value> {
  return new Promise((resolve) => setTimeout(resolve, ms, value));
}

/** Resolves to the frame once its script runs. */
function openFrame(fill: (frame: HTMLIFrameElement) => void): Promise<HTMLIFrameElement> {
  const [frame, listening] = [document.createElement("iframe"), new AbortController()];
  return new Promise<HTMLIFrameElement>((resolve, reject) => {
    const greeted = ({ source }: MessageEvent): unknown =>
      source === frame.contentWindow && resolve(frame);
    addEventListener("message", greeted, { signal: listening.signal });
    frame.sandbox.add("allow-scripts");
    frame.style.setProperty("display", "none", "important");
    frame.onload = () => setTimeout(reject, GREETING_MS);
    fill(frame);
    // Instant navigation replaces a page's body.
    document.documentElement.append(frame);
  })
    .catch((error) => {
      frame.remove();
      throw error;
    })
    .finally(() => listening.abort());
}

/** A frame that is given as text works offline, but inherits the page's policy. One from a file does not. */
const FILLINGS = [
  (frame: HTMLIFrameElement): void => {
    frame.srcdoc = runtimes.page;
  },
  (frame: HTMLIFrameElement): void => {
    frame.src = runtimeUrl(runtimes.pageFile) ?? "about:blank";
  },
];

export class Sandbox {
  private readonly frameLine = new MessageChannel();
  private readonly workerLine = new MessageChannel();
  private replied?: (reply: Reply) => void;
  private pulsed?: (isAlive: true) => void;

  static async open(workerSource: string): Promise<Sandbox> {
    for (const fill of FILLINGS) {
      const frame = await openFrame(fill).catch(() => {});
      const sandbox = frame && new Sandbox(frame, workerSource);
      if (sandbox && "value" in (await sandbox.nextReply())) {
        // What has worked is tried first from now on.
        FILLINGS.sort((one, other) => Number(other === fill) - Number(one === fill));
        return sandbox;
      }
      sandbox?.close();
    }
    throw new WordedError(message("program-sandbox-forbidden"));
  }

  private constructor(
    private readonly frame: HTMLIFrameElement,
    workerSource: string,
  ) {
    const { frameLine, workerLine } = this;
    workerLine.port1.onmessage = ({ data }) => this.replied?.(Object(data));
    frameLine.port1.onmessage = ({ data }) =>
      data ? this.pulsed?.(true) : this.replied?.({ failure: "The worker failed." });
    frame.contentWindow?.postMessage(workerSource, "*", [frameLine.port2, workerLine.port2]);
  }

  /** One call at a time. The buffers of `transfer` are given away. */
  async call<Name extends Method>(
    method: Name,
    args: Parameters<Member<Name>>,
    transfer: Transferable[] = [],
  ): Promise<Awaited<ReturnType<Member<Name>>>> {
    this.workerLine.port1.postMessage({ method, args }, transfer);
    const reply = await this.nextReply();
    if ("value" in reply) return reply.value as Awaited<ReturnType<Member<Name>>>;
    throw new WordedError(message("program-runtime-failed", { cause: String(reply.failure) }));
  }

  /** A browser ends the frame's whole process when a worker in it runs out of memory. */
  isAlive(): Promise<boolean> {
    this.frameLine.port1.postMessage(undefined);
    const pulse = new Promise<true>((resolve) => {
      this.pulsed = resolve;
    });
    return Promise.race([pulse, after(PULSE_MS, false)]);
  }

  close(): void {
    this.frame.remove();
    this.frameLine.port1.close();
    this.workerLine.port1.close();
    this.replied?.({ failure: "It was closed." });
  }

  private nextReply(): Promise<Reply> {
    return new Promise((resolve) => {
      this.replied = resolve;
    });
  }
}
