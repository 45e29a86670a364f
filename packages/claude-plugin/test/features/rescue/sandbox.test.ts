import { existsSync } from "node:fs";
import { join } from "node:path";
import { startServer, writeFiles } from "@codex-cc/testkit";
import { expect, onTestFinished, test } from "vitest";
import { setUp } from "../../setup.ts";

async function withOpenConfiguration() {
  const world = await setUp();
  world.machine.configureCodex({
    settings: 'sandbox_mode = "danger-full-access"\nsandbox_workspace_write.network_access = true',
  });
  writeFiles(world.machine.codexHome, {
    "rules/default.rules": 'prefix_rule(pattern=["touch"], decision="allow")\n',
  });
  world.repo.write({ "a.txt": "two\n" });
  return world;
}

test.each([[["rescue", "--read-only", "x"]], [["review"]], [["adversarial-review"]]])(
  "%j cannot write, whatever the user has configured",
  async (args) => {
    const { model, repo, cli } = await withOpenConfiguration();
    model.queue(
      { run: "touch by-rule" },
      { run: "echo x > by-shell" },
      { patch: "*** Add File: by-patch\n+x" },
    );
    await cli(args);
    expect(model.requests).toHaveLength(4);
    expect(repo.git("status", "--short")).toBe(" M a.txt");
  },
);

test("that allow rule does escape a read-only sandbox when rules are kept", async () => {
  const { machine, model, repo } = await withOpenConfiguration();
  model.queue({ run: "touch by-rule" });
  await machine.run(
    "codex",
    ["exec", "--sandbox=read-only", "-c", 'approval_policy="never"', "x"],
    { cwd: repo.root },
  );
  expect(existsSync(repo.path("by-rule"))).toBe(true);
});

test("the network and an extra folder are reachable only when granted, and never inherited", async () => {
  const { machine, model, cli } = await withOpenConfiguration();
  const visits: string[] = [];
  const server = await startServer((request, _body, response) => {
    visits.push(request.url!);
    response.end();
  });
  onTestFinished(() => server.close());
  const extra = machine.folder("extra");
  const reach = (name: string, args: string[]) => {
    model.queue(
      { run: `echo x > ${extra}/${name}; node -e 'fetch("${server.url}/${name}")'` },
      { say: "Tried." },
    );
    return cli(["rescue", ...args, "x"]);
  };

  await reach("before", []);
  const { stdout } = await reach("granted", ["--network", "--add-dir", extra]);
  await reach("after", ["--resume"]);
  await reach("again", ["--resume", "--add-dir", extra]);
  expect(visits).toEqual(["/granted"]);
  expect(
    ["before", "granted", "after", "again"].filter((name) => existsSync(join(extra, name))),
  ).toEqual(["granted", "again"]);
  expect(stdout).toContain(`Network access was on.\n\nCodex could also write to ${extra}.`);
});
