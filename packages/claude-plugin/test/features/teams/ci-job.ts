// The manual's CI job. Its shell steps are run as they are, and the actions that it uses are played here.
import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type Machine, Repository } from "@codex-cc/testkit";
import { sentPaths } from "@codex-cc/testkit/received";
import { parse } from "yaml";
import { codeInManual } from "../../setup.ts";

/** These prepare the machine, which the test has done. */
const PREPARES_MACHINE = /^(sudo sysctl|npm install) /;

/** Returns a function that runs the job for a branch of `remote`, in a fresh clone. */
export function createCiJob(machine: Machine, remote: string, { isMoved = false } = {}) {
  const { steps } = parse(codeInManual("ci.md")[0]!).jobs.review;
  const caches: { key: string; folder: string }[] = [];
  let runs = 0;

  return async (branch: string, number = 7) => {
    rmSync(join(machine.root, "runner"), { recursive: true, force: true });
    const temp = machine.folder("runner/temp");
    const clone = new Repository(machine.folder(`runner/work${isMoved ? runs : ""}`), machine.env);
    const values: Record<string, string> = {
      "runner.temp": temp,
      "github.event.number": String(number),
      "github.run_id": String(++runs),
      "github.run_attempt": "1",
      "github.event.pull_request.head.sha": clone.git("-C", remote, "rev-parse", branch),
      "secrets.CODEX_API_KEY": "dummy-key",
      "vars.CODEX_CC_URL": "",
    };
    const expand = (fields: object = {}): any =>
      JSON.parse(
        JSON.stringify(fields).replaceAll(/\$\{\{ (\S+) \}\}/g, (_, name) => {
          if (!(name in values)) throw new Error(`The job uses ${name}.`);
          return values[name]!;
        }),
      );
    const summary = join(temp, "summary.md");
    const env = {
      CI: "true",
      GITHUB_ACTIONS: "true",
      GITHUB_BASE_REF: "main",
      GITHUB_STEP_SUMMARY: summary,
      CODEX_CC_HOME: undefined,
    };
    const before = machine.codex.requests.length;
    const result = { exitCode: 0, stdout: "", stderr: "" };

    for (const step of steps) {
      if (result.exitCode !== 0 && step.if !== "${{ !cancelled() }}") continue;
      const given = expand(step.with);
      if (step.uses?.startsWith("actions/checkout@")) {
        clone.git("init", "--quiet");
        clone.git("remote", "add", "origin", `file://${remote}`);
        clone.git("fetch", "--quiet", ...(given["fetch-depth"] === 0 ? [] : ["--depth=1"]));
        clone.git("checkout", "--quiet", given.ref);
      } else if (step.uses?.startsWith("actions/cache/restore@")) {
        const found = caches.findLast(({ key }) => key.startsWith(given["restore-keys"]));
        if (found) cpSync(found.folder, given.path, { recursive: true });
        values[`steps.${step.id}.outputs.cache-primary-key`] = given.key;
      } else if (step.uses?.startsWith("actions/cache/save@")) {
        if (caches.some(({ key }) => key === given.key)) continue;
        caches.push({ key: given.key, folder: join(machine.root, `cache ${runs}`) });
        cpSync(given.path, caches.at(-1)!.folder, { recursive: true });
      } else if (!PREPARES_MACHINE.test(step.run)) {
        const options = { cwd: clone.root, env: { ...env, ...expand(step.env) } };
        const { exitCode, stdout, stderr } = await machine.run("bash", ["-ec", step.run], options);
        Object.assign(result, { exitCode, stdout, stderr });
      }
    }
    return {
      ...result,
      commands: readWorkflowCommands(result.stdout + result.stderr),
      summary: existsSync(summary) ? readFileSync(summary, "utf8") : "",
      sent: machine.codex.requests.slice(before).flatMap(sentPaths),
      cache: caches.at(-1)!.folder,
    };
  };
}

/** All that GitHub's runner would take for a command, in its present form or its older one. */
export function readWorkflowCommands(log: string): Record<string, string>[] {
  const decode = (text: string) => text.replaceAll(/%(25|0A|0D|3A|2C)/g, decodeURIComponent);
  return log.split(/[\r\n]/).flatMap((line) => {
    const [, name, list = "", message = ""] =
      /^[\s\x85]*::(\S*?)(?: (.*?))?::(.*)/s.exec(line) ?? [];
    if (name === undefined) return line.includes("##[") ? { name: line } : [];
    const properties = list.split(",").map((pair) => decode(pair).split(/=(.*)/s, 2));
    return { ...Object.fromEntries(properties), name, message: decode(message) };
  });
}
