// An MCP server with one tool, which has no annotations and so needs approval.
const results = {
  initialize: {
    protocolVersion: "2025-06-18",
    capabilities: { tools: {} },
    serverInfo: { name: "docs", version: "1" },
  },
  "tools/list": { tools: [{ name: "lookup", inputSchema: { type: "object" } }] },
  "tools/call": { content: [{ type: "text", text: "Looked up." }] },
};

require("node:readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => {
    const { id, method } = JSON.parse(line);
    if (id === undefined) return;
    const result = results[method];
    const answer = result ? { result } : { error: { code: -32601, message: method } };
    process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", id, ...answer })}\n`);
  });
