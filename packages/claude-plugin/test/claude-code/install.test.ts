import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { checkout, type Machine, type Repository } from "@codex-cc/testkit";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { versionOfPlugin } from "../../scripts/plugin-version.ts";
import { setUp } from "../setup.ts";

test.each([".", "plugin"])("%s passes strict validation", async (folder) => {
  const { machine } = await setUp();
  const run = await machine.run("claude", [
    "plugin",
    "validate",
    "--strict",
    join(checkout, folder),
  ]);
  expect([run.exitCode, run.stdout]).toEqual([0, expect.stringContaining("Validation passed")]);
});

test.each(["a folder", "a Git URL"])(
  "installs from %s with no registry, and works",
  async (route) => {
    const { machine, model, claude } = await setUp();
    const market = machine.repository({}, "market");
    publish(market);
    await using server = await serveGit(machine);
    const source = route === "a folder" ? market.root : `${server.url}/market/.git`;

    for (const args of [
      ["marketplace", "add", source],
      ["install", "codex@codex-cc"],
    ]) {
      expect(await machine.run("claude", ["plugin", ...args])).toMatchObject({ exitCode: 0 });
    }
    const run = await claude("/codex:rescue --wait installed", { pluginDir: false });
    expect([model.last.prompt, run.denials]).toEqual(["installed", []]);
    const installed = readdirSync(join(machine.env.HOME, ".claude", "plugins"), {
      recursive: true,
      encoding: "utf8",
    });
    expect(installed.filter((name) => name.includes("node_modules"))).toEqual([]);
  },
);

test("both manifests have the version that the plugin's files give it", () => {
  const version = versionOfPlugin(join(checkout, "plugin"), manifest.version);
  const read = (file: string) => JSON.parse(readFileSync(join(checkout, file), "utf8"));
  expect(read("plugin/.claude-plugin/plugin.json").version).toBe(version);
  expect(read(".claude-plugin/marketplace.json").plugins).toMatchObject([{ version }]);
});

test("an update brings a plugin that was installed from 01c8900 up to date, and then any changed file", async () => {
  const { machine } = await setUp();
  const market = machine.repository({}, "market");
  market.sh(`tar -xzf '${join(checkout, "test/release/fixtures/01c8900/plugin.tar.gz")}'`);
  market.commit();
  await using server = await serveGit(machine);
  const plugin = async (...args: string[]) => {
    const run = await machine.run("claude", ["plugin", ...args]);
    expect(run).toMatchObject({ exitCode: 0 });
    return run.stdout;
  };
  const findInstalled = async () => JSON.parse(await plugin("list", "--json"))[0];
  const expectUpdate = async () => {
    await plugin("marketplace", "update", "codex-cc");
    await plugin("update", "codex@codex-cc");
    const { installPath } = await findInstalled();
    const diff = await machine.run("diff", [
      "-rq",
      "--exclude=.in_use",
      market.path("plugin"),
      installPath,
    ]);
    expect(diff).toMatchObject({ exitCode: 0, stdout: "" });
  };
  await plugin("marketplace", "add", `${server.url}/market/.git`);
  await plugin("install", "codex@codex-cc");
  expect(await findInstalled()).toMatchObject({ version: "0.0.0" });

  market.sh("rm -r plugin");
  publish(market);
  await expectUpdate();

  const versionNow = () => versionOfPlugin(market.path("plugin"), manifest.version);
  const before = versionNow();
  market.sh("echo >> plugin/commands/undo.md");
  for (const file of [".claude-plugin/marketplace.json", "plugin/.claude-plugin/plugin.json"])
    market.write({ [file]: market.read(file).replace(before, versionNow()) });
  market.commit();
  await expectUpdate();
});

test("the plugin stays within its token budgets", async () => {
  const { machine } = await setUp();
  const { stdout } = await machine.run("claude", [
    "--plugin-dir",
    machine.plugin,
    "plugin",
    "details",
    "codex",
  ]);
  expect(Number(/Always-on:\s+~(\d+)/.exec(stdout)?.[1])).toBeLessThanOrEqual(160);
  const onInvoke = [...stdout.matchAll(/^\s+[a-z-]+\s+[~<] ?\d+\s+[~<] ?(\d+)$/gm)].map((match) =>
    Number(match[1]),
  );
  expect(onInvoke).toHaveLength(8);
  expect(Math.max(...onInvoke)).toBeLessThanOrEqual(300);
});

function publish(market: Repository) {
  for (const name of [".claude-plugin", "plugin"])
    cpSync(join(checkout, name), market.path(name), { recursive: true });
  market.commit();
}

/** Serves the machine's repositories on loopback, through Git's own HTTP back end. */
async function serveGit(machine: Machine) {
  const server = createServer((request, response) => {
    const [path, query] = request.url!.split("?");
    const backend = spawn("git", ["http-backend"], {
      env: {
        ...machine.env,
        GIT_PROJECT_ROOT: machine.root,
        GIT_HTTP_EXPORT_ALL: "1",
        PATH_INFO: path,
        QUERY_STRING: query,
        REQUEST_METHOD: request.method,
        CONTENT_TYPE: request.headers["content-type"],
      },
    });
    request.pipe(backend.stdin);
    void buffer(backend.stdout).then((output) => {
      const split = output.indexOf("\r\n\r\n");
      response.setHeader(
        "content-type",
        /content-type: (.*)/i.exec(output.toString("latin1", 0, split))?.[1] ?? "text/plain",
      );
      response.end(output.subarray(split + 4));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(server, { url: `http://127.0.0.1:${(server.address() as any).port}` });
}
