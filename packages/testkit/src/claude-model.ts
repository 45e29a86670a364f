import { randomUUID } from "node:crypto";
import type { ServerResponse } from "node:http";
import { Script } from "./script.ts";
import { type Server, sendEvents, startServer } from "./server.ts";

type ClaudeReply = { say: string } | { tool: string; input: object };

interface ClaudeRequest {
  /** The text of everything since the last assistant message, hook context included. */
  news: string;
  /** The result of the last tool call, if this request answers one. */
  toolResult: { tool: string; text: string; isError: boolean } | undefined;
  /** The whole request. */
  json: string;
}

interface Block {
  type: string;
  text?: string;
  name?: string;
  is_error?: boolean;
  content?: string | Block[];
}

interface MessagesBody {
  tools?: unknown[];
  messages: { role: string; content: string | Block[] }[];
}

export type ClaudeModel = Script<ClaudeRequest, ClaudeReply> & Server;

/** A scripted Messages API. Unless told otherwise, it plays a Claude that follows the plugin. */
export async function startClaudeModel(): Promise<ClaudeModel> {
  const script = new Script<ClaudeRequest, ClaudeReply>(followHandOff);
  const server = await startServer(async (request, json, response) => {
    if (request.url?.split("?")[0] !== "/v1/messages") return void response.writeHead(404).end();
    const body = JSON.parse(json) as MessagesBody;
    // Requests without tools are Claude Code's own, such as naming the session.
    if (!body.tools?.length) return send(response, { say: "Scripted session" });
    send(response, await script.answer(readRequest(body, json)));
  });
  return Object.assign(script, server);
}

/** Runs the line that the hook hands over, reads a background task's output, and repeats it. */
function followHandOff({ news, toolResult }: ClaudeRequest): ClaudeReply {
  const command = /^codex-cc .*(?=\nRun it )/m.exec(news)?.[0];
  if (command) {
    const timeout = Number(/timeout: (\d+)/.exec(news)?.[1]);
    const background = news.includes("run_in_background: true");
    const description = /^Run it .* description: "(.*?)"/m.exec(news)?.[1];
    const input = { command, timeout, description, ...(background && { run_in_background: true }) };
    return { tool: "Bash", input };
  }
  const outputFile = /<output-file>(.*)<\/output-file>/.exec(news)?.[1];
  if (outputFile) return { tool: "Read", input: { file_path: outputFile } };
  if (toolResult?.text.startsWith("Command running in background"))
    return { say: "Codex is working." };
  if (toolResult?.tool === "Read") return { say: toolResult.text.replace(/^ *\d+\t/gm, "") };
  return { say: toolResult?.text || "Done." };
}

function readRequest({ messages }: MessagesBody, json: string): ClaudeRequest {
  const lastAssistant = messages.findLastIndex((message) => message.role === "assistant");
  const blocks = messages.slice(lastAssistant + 1).flatMap((message) => blocksOf(message.content));
  const result = blocks.find((block) => block.type === "tool_result");
  const tool = blocksOf(messages[lastAssistant]?.content).at(-1)?.name ?? "";
  return {
    news: blocks.map(textOf).join("\n"),
    toolResult: result && { tool, text: textOf(result), isError: result.is_error ?? false },
    json,
  };
}

function blocksOf(content: Block["content"]): Block[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []);
}

function textOf(block: Block): string {
  return block.text ?? blocksOf(block.content).map(textOf).join("\n");
}

function send(response: ServerResponse, reply: ClaudeReply): void {
  const id = randomUUID().replaceAll("-", "");
  const [content_block, delta, stop_reason] =
    "say" in reply
      ? [{ type: "text", text: "" }, { type: "text_delta", text: reply.say }, "end_turn"]
      : [
          { type: "tool_use", id: `toolu_${id}`, name: reply.tool, input: {} },
          { type: "input_json_delta", partial_json: JSON.stringify(reply.input) },
          "tool_use",
        ];
  const usage = { input_tokens: 1, output_tokens: 1 };
  const message = { id: `msg_${id}`, type: "message", role: "assistant", model: "scripted" };
  sendEvents(response, [
    { type: "message_start", message: { ...message, content: [], stop_reason: null, usage } },
    { type: "content_block_start", index: 0, content_block },
    { type: "content_block_delta", index: 0, delta },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason }, usage },
    { type: "message_stop" },
  ]);
}
