// Tool calls that Codex refused. The turn goes on, and the answer need not mention them.
import type { Notice } from "../types.ts";
import type { CodexItem } from "./events.ts";
import { redactAndClip } from "./failure.ts";

/** A refused command or patch makes no event, only a line in the log. The first match wins. */
const LOGGED_REFUSALS: [pattern: RegExp, text: string][] = [
  [
    /approval required by policy/,
    "A command was refused, because a `prompt` rule of Codex's needs an approval that nobody can give. Change the rule, or run the command yourself.",
  ],
  [
    /policy forbids/,
    "A command was refused by a `forbidden` rule of Codex's. To allow it, change the rule.",
  ],
  [/` rejected: |blocked by policy/, "Codex refused a command. If it is needed, run it yourself."],
  [
    /escalated permissions/,
    "A command asked to leave the sandbox, and was refused. Give the run the folder or the network that it needs, or run the command yourself.",
  ],
  [
    /patch rejected/,
    "An edit was refused, because the run could not write there. If it should, give it write access to that folder.",
  ],
];

export function describeRefusedMcpCall(item: CodexItem): Notice | undefined {
  if (item.type !== "mcp_tool_call") return undefined;
  // Older versions report it as cancelled by the user.
  if (!/requires approval|user (cancelled|rejected)/.test(item.error?.message ?? ""))
    return undefined;
  const { server, tool } = item;
  return {
    kind: "refusal",
    text: `The MCP tool ${server}.${tool} was refused, because it needs an approval that nobody can give. To allow it, set default_tools_approval_mode = "approve" under [mcp_servers.${server}] in Codex's configuration.`,
  };
}

export function findLoggedRefusals(stderr: string): Notice[] {
  const texts = [...stderr.matchAll(/ codex_core::tools::router: error=(.*)/g)].flatMap(
    ([, error = ""]) => {
      const [, text] = LOGGED_REFUSALS.find(([pattern]) => pattern.test(error)) ?? [];
      const said = /Rejected\(\\"(`.*)\\"\)/.exec(error)?.[1];
      if (!text) return [];
      return said ? `${text} Codex said: ${redactAndClip(said)}` : text;
    },
  );
  return [...new Set(texts)].map((text) => ({ kind: "refusal", text }));
}
