import { setTimeout as sleep } from "node:timers/promises";
import { JSONRPCClient, JSONRPCErrorException, type JSONRPCResponse } from "json-rpc-2.0";
import * as z from "zod/mini";
import { CodexError } from "./error.ts";
import { findFatalError, redactAndClip } from "./exec/failure.ts";
import { parseLine } from "./lines.ts";
import { type Exit, startCodex } from "./process/start.ts";
import type { ProcessOptions } from "./types.ts";
import { findVersion } from "./version.ts";

export interface AppServer extends AsyncDisposable {
  version: string | null;
  codexHome: string | null;
  request(method: string, params: unknown): Promise<unknown>;
  /** The parameters of the next such notification. Call it before the request that causes it. */
  notification(method: string): Promise<unknown>;
  close(): Promise<void>;
}

const METHOD_NOT_FOUND = -32601;

const messageSchema = z.looseObject({
  id: z.optional(z.union([z.number(), z.string()])),
  method: z.optional(z.string()),
  params: z.optional(z.unknown()),
});
const serverSchema = z.object({ userAgent: z.string(), codexHome: z.optional(z.string()) });

/** Starts `codex app-server` and initialises it. `timeoutMs` applies until it is closed. */
export async function openAppServer(options: ProcessOptions): Promise<AppServer> {
  const codex = await startCodex(["app-server"], options);
  const send = (message: unknown) => void codex.stdin.write(`${JSON.stringify(message)}\n`);
  const client = new JSONRPCClient(send);
  const listeners = new Map<string, ((params: unknown) => void)[]>();

  // Rejects when the server is gone, which settles everything that still waits for it.
  const ended = (async (): Promise<never> => {
    for await (const line of codex.lines) {
      const message = messageSchema.safeParse(parseLine(line)).data;
      if (!message) continue;
      const { id, method } = message;
      if (method === undefined) client.receive(message as unknown as JSONRPCResponse);
      // The server would wait for ever for the answer to a request of its own.
      else if (id !== undefined) send({ id, error: { code: METHOD_NOT_FOUND, message: method } });
      else for (const listener of listeners.get(method)?.splice(0) ?? []) listener(message.params);
    }
    throw explainEnd(await codex.exit);
  })();

  const request = (method: string, params: unknown) =>
    Promise.race([client.request(method, params), ended]).catch((error: unknown) => {
      throw error instanceof JSONRPCErrorException ? explainRefusal(method, error) : error;
    });
  const notification = (method: string) => {
    const next = new Promise((resolve) => {
      listeners.set(method, [...(listeners.get(method) ?? []), resolve]);
    });
    const result = Promise.race([next, ended]);
    // A caller whose request fails never comes to await this.
    result.catch(() => {});
    return result;
  };
  const close = async () => {
    // At the end of its input the server finishes writing and exits.
    codex.stdin.end();
    await Promise.race([codex.exit, sleep(2000, undefined, { ref: false })]);
    await codex.stop();
  };

  try {
    const answer = await request("initialize", { clientInfo: { name: "codex-cc", version: "1" } });
    send({ method: "initialized" });
    const { userAgent = "", codexHome = null } = serverSchema.safeParse(answer).data ?? {};
    const version = findVersion(userAgent);
    return { version, codexHome, request, notification, close, [Symbol.asyncDispose]: close };
  } catch (error) {
    await close();
    throw error;
  }
}

function explainRefusal(method: string, error: JSONRPCErrorException): CodexError {
  // Codex answers an unknown method with "invalid request", as it does many other things.
  const unknown = error.code === METHOD_NOT_FOUND || error.message.includes("unknown variant");
  const message = `Codex's app server refused ${method}: ${redactAndClip(error.message)}`;
  return new CodexError(unknown ? "unsupported" : "failed", message, { cause: error });
}

function explainEnd({ interruption, exitCode, signal, stderr }: Exit): CodexError {
  const facts = { exitCode, stderr };
  if (interruption) return new CodexError(interruption.code, interruption.message, facts);
  const code = /unrecognized subcommand|unexpected argument/.test(stderr)
    ? "unsupported"
    : "failed";
  const message = `Codex's app server ended (${signal ?? `exit code ${exitCode}`}) before it answered.`;
  return new CodexError(code, `${message} ${redactAndClip(findFatalError(stderr))}`.trim(), facts);
}
