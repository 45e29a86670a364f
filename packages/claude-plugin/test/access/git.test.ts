import { chmodSync, existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { approve } from "@codex-cc/testkit/received";
import { expect, test } from "vitest";
import { setUpGate } from "../features/gate/setup.ts";
import { setUp } from "../setup.ts";

test("a `git` in the repository is never run, though PATH has the current directory", async () => {
  const { machine, model, repo, cli, stop } = await setUpGate();
  const mark = join(machine.root, "ran");
  repo.git("switch", "-qc", "side");
  repo.write({ git: `#!/bin/sh\ntouch '${mark}'\nexit 1\n` });
  chmodSync(repo.path("git"), 0o755);
  const env = { PATH: [".", "", machine.env.PATH].join(delimiter) };
  model.always(approve);
  expect((await stop({}, { env })).systemMessage).toContain("Codex approved");
  repo.sh("git add git; git commit -qm Add");
  expect((await cli(["review"], { env })).exitCode).toBe(0);
  expect(existsSync(mark)).toBe(false);
});

// Only root can give files away.
test.skipIf(process.getuid?.() !== 0)(
  "safe.directory is honoured when variables give it",
  async () => {
    const { machine, model, json } = await setUp();
    const repo = machine.repository({ "a.txt": "one\n" }, "it's theirs");
    repo.sh("git switch -qc side; echo two > a.txt; git commit -qam Two; chown -R 65534 .");
    model.always(approve);
    const review = async (env: Record<string, string>) => {
      const { verdict, error } = await json(["review"], {
        cwd: repo.root,
        env,
      });
      return verdict ?? error.code;
    };
    const counted = {
      GIT_CONFIG_KEY_0: "safe.directory",
      GIT_CONFIG_VALUE_0: repo.root,
      GIT_CONFIG_KEY_1: "safe.directory",
      GIT_CONFIG_VALUE_1: "/elsewhere",
    };
    expect(await review({ ...counted, GIT_CONFIG_COUNT: "0" })).toBe("dubious-ownership");
    expect(await review({ ...counted, GIT_CONFIG_COUNT: "2" })).toBe("approve");
    expect(await review({ GIT_CONFIG_PARAMETERS: "'a.b'='c d' 'safe.directory'='*'" })).toBe(
      "approve",
    );
  },
);
