import { randomUUID } from "node:crypto";
import type { ServerResponse } from "node:http";
import { Script } from "./script.ts";
import { type Server, sendEvents, startServer } from "./server.ts";

export type CodexReply =
  | { say: string; phase?: "commentary" | "final_answer" }
  /** Runs a shell command, through Codex and its sandbox. Near the window, `inputTokens` makes Codex compact. */
  | { run: string; inputTokens?: number }
  /** Applies a patch in Codex's own format, given without its first and last line. */
  | { patch: string }
  /** JavaScript for the `exec` tool, through which current models call the others. */
  | { script: string }
  /** Calls any other tool. An MCP server's tools have the namespace `mcp__<server>`. */
  | { call: string; input: object; namespace?: string }
  /** An HTTP error, with the API's JSON or with a page. */
  | { status: number; error: object | string }
  /** A `response.failed` event with this error code. */
  | { fail: string; message?: string }
  /** `cut` ends the stream early, `filtered` does so for a content filter, and `hang` never answers. */
  | { stream: "cut" | "filtered" | "hang" };

interface CodexRequest {
  /** The last user message. */
  prompt: string;
  /** The text of every user and assistant message, in order. */
  history: string[];
  /** What the last tool call returned, if this request answers one. */
  toolOutput: string | undefined;
  authorization: string | undefined;
  body: ResponsesBody;
}

interface ResponsesBody {
  model: string;
  reasoning?: { effort?: string };
  text?: { format?: { schema?: unknown } };
  input: { role?: string; content?: { text?: string }[]; output?: unknown }[];
}

export type CodexModel = Script<CodexRequest, CodexReply> & Server;

/** A scripted Responses API. Each reply reports 100 input tokens, 40 cached, and 10 output. */
export async function startCodexModel(): Promise<CodexModel> {
  const script = new Script<CodexRequest, CodexReply>({ say: "Done." });
  const server = await startServer(async (request, body, response) => {
    if (!request.url?.endsWith("/responses")) return void response.writeHead(404).end();
    send(response, await script.answer(readRequest(body, request.headers.authorization)));
  });
  return Object.assign(script, server);
}

function readRequest(json: string, authorization: string | undefined): CodexRequest {
  const body = JSON.parse(json) as ResponsesBody;
  const textsOf = (...roles: string[]) =>
    body.input
      .filter((item) => roles.includes(item.role ?? ""))
      .map((item) => (item.content ?? []).map((part) => part.text ?? "").join(""));
  const output = body.input.at(-1)?.output;
  return {
    prompt: textsOf("user").at(-1) ?? "",
    history: textsOf("user", "assistant"),
    toolOutput:
      output === undefined || typeof output === "string" ? output : JSON.stringify(output),
    authorization,
    body,
  };
}

function send(response: ServerResponse, reply: CodexReply): void {
  if ("status" in reply) {
    response.writeHead(reply.status, { "content-type": "application/json" });
    const { error } = reply;
    response.end(typeof error === "string" ? error : JSON.stringify({ error }));
  } else if ("fail" in reply) {
    const error = { code: reply.fail, message: reply.message ?? reply.fail };
    sendEvents(response, [{ type: "response.failed", response: { id: "r", error } }]);
  } else if ("stream" in reply) {
    const filtered = { id: "r", incomplete_details: { reason: "content_filter" } };
    if (reply.stream === "cut") sendEvents(response, []);
    if (reply.stream === "filtered")
      sendEvents(response, [{ type: "response.incomplete", response: filtered }]);
  } else {
    const inputTokens = ("run" in reply && reply.inputTokens) || 100;
    const usage = {
      input_tokens: inputTokens,
      input_tokens_details: { cached_tokens: 40 },
      output_tokens: 10,
      total_tokens: inputTokens + 10,
    };
    sendEvents(response, [
      { type: "response.output_item.done", item: outputItem(reply) },
      { type: "response.completed", response: { id: randomUUID(), usage } },
    ]);
  }
}

function outputItem(
  reply: Exclude<CodexReply, { status: number } | { fail: string } | { stream: string }>,
): object {
  if ("say" in reply) {
    const content = [{ type: "output_text", text: reply.say }];
    return { type: "message", role: "assistant", content, phase: reply.phase };
  }
  const call_id = randomUUID();
  if ("patch" in reply) {
    const input = `*** Begin Patch\n${reply.patch}\n*** End Patch`;
    return { type: "custom_tool_call", call_id, name: "apply_patch", input };
  }
  if ("script" in reply)
    return { type: "custom_tool_call", call_id, name: "exec", input: reply.script };
  if ("call" in reply) {
    const { call: name, namespace, input } = reply;
    return { type: "function_call", call_id, name, namespace, arguments: JSON.stringify(input) };
  }
  const call = { cmd: reply.run, login: false, yield_time_ms: 30_000 };
  return { type: "function_call", call_id, name: "exec_command", arguments: JSON.stringify(call) };
}
