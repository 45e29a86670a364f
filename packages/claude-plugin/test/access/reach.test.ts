import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Machine, startServer, writeFiles } from "@codex-cc/testkit";
import { approve } from "@codex-cc/testkit/received";
import { expect, onTestFinished, test, vi } from "vitest";
import { setUpGate } from "../features/gate/setup.ts";

const REMOTE_TOOLS = {
  search: /"web_search"|web__run/,
  connector: /codex_apps__mail/,
  images: /"image_generation"|image_gen__imagegen/,
};

test.each([
  ["pinned", false],
  ["oldest", true],
])(
  "under a ChatGPT login and the %s Codex, a rescue has the web and the connectors, and no review does",
  async (_name, oldestCodex) => {
    const { machine, model, repo, cli, stop } = await setUpGate({ oldestCodex });
    await logInToChatGpt(machine, 'web_search = "live"');
    const toolsOf = async (run: () => PromiseLike<unknown>) => {
      const before = model.requests.length;
      await run();
      const body = JSON.stringify(model.requests[before]!.body);
      return Object.entries(REMOTE_TOOLS).flatMap(([name, sign]) => (sign.test(body) ? name : []));
    };
    expect(await toolsOf(() => cli(["rescue", "Look."]))).toEqual(Object.keys(REMOTE_TOOLS));

    model.always(approve);
    repo.write({ "a.txt": "two\n" });
    expect(await toolsOf(stop)).toEqual([]);
    for (const args of [
      ["review"],
      ["adversarial-review"],
      ["adversarial-review", "--plan", "Go."],
    ])
      expect(await toolsOf(() => cli(args))).toEqual([]);
  },
);

test("the gate does not run the user's notify program, and a rescue does", async () => {
  const { machine, model, repo, cli, stop } = await setUpGate();
  const log = join(machine.root, "notified");
  const notify = ["sh", "-c", `echo "$0" >> '${log}'`];
  machine.configureCodex({ settings: `notify = ${JSON.stringify(notify)}` });
  model.queue(approve);
  repo.write({ "a.txt": "two\n" });
  expect((await stop()).systemMessage).toContain("approved");
  await cli(["rescue", "The rescue's task."]);
  const readLog = () => (existsSync(log) ? readFileSync(log, "utf8") : "");
  await vi.waitUntil(() => readLog().includes("The rescue's task."), 30_000);
  expect(readLog().trim().split("\n")).toHaveLength(1);
});

/** Gives the machine a dummy account, whose service has one read-only connector. */
async function logInToChatGpt(machine: Machine, settings: string) {
  const tool = {
    name: "read",
    inputSchema: { type: "object" },
    annotations: { readOnlyHint: true },
    _meta: { connector_id: "mail", connector_name: "Mail" },
  };
  const service = await startServer(({ url }, body, response) => {
    if (!url?.endsWith("/mcp") || !body) return void response.writeHead(404).end();
    const { id, method, params } = JSON.parse(body);
    if (id === undefined) return void response.writeHead(202).end();
    const result =
      method === "initialize"
        ? { ...params, capabilities: { tools: {} }, serverInfo: { name: "apps", version: "1" } }
        : { tools: [tool] };
    response.writeHead(200, { "content-type": "application/json" });
    response.end(JSON.stringify({ jsonrpc: "2.0", id, result }));
  });
  onTestFinished(() => service.close());

  const uncompressed = "features.enable_request_compression = false";
  machine.configureCodex({ provider: null, settings: `${settings}\n${uncompressed}` });
  const account = { chatgpt_plan_type: "plus", chatgpt_account_id: "a" };
  const claims = JSON.stringify({ exp: 4e9, "https://api.openai.com/auth": account });
  const token = `e30.${Buffer.from(claims).toString("base64url")}.x`;
  const tokens = { id_token: token, access_token: token, refresh_token: "r", account_id: "a" };
  const config = readFileSync(join(machine.codexHome, "config.toml"), "utf8");
  writeFiles(machine.codexHome, {
    "auth.json": JSON.stringify({ auth_mode: "chatgpt", tokens, last_refresh: new Date() }),
    "config.toml": config.replace(/(?<=chatgpt_base_url = ")[^"]*/, service.url),
  });
}
