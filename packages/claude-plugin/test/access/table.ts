// Crosses users' configurations and administrators' requirements with each kind of run. The model
// tries everything, and what came of it must be what the output says.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { canSetRequirements, type CodexReply } from "@codex-cc/testkit";
import { approve } from "@codex-cc/testkit/received";
import { expect } from "vitest";
import { setUp } from "../setup.ts";

// Codex reads AGENTS.md in a sandbox that races with its others over a denied path that is missing.
// On a busy machine it then fails to start now and then.
export const SKIP_AGENTS_FILE = "project_doc_max_bytes = 0";

export const DENYING_PROFILE = `${SKIP_AGENTS_FILE}
default_permissions = "mine"
[permissions.mine]
extends = ":workspace"
[permissions.mine.filesystem.":workspace_roots"]
"private.txt" = "deny"`;

export const CONFIGURATIONS = {
  "no settings": "",
  "full access": `sandbox_mode = "danger-full-access"\napproval_policy = "on-request"`,
  "automatic approvals": `approvals_reviewer = "auto_review"\napproval_policy = "on-request"`,
  "a denying profile": DENYING_PROFILE,
  "a narrow profile": `default_permissions = "mine"\n[permissions.mine.filesystem]\n":project_roots" = "write"`,
};

const allowing = (...names: string[]) =>
  `[allowed_permission_profiles]\n${names.map((name) => `"${name}" = true`).join("\n")}`;

export const REQUIREMENTS = {
  none: undefined,
  "a writing default": `default_permissions = ":workspace"\n${allowing(":workspace", ":read-only")}`,
  "only writing": `default_permissions = ":workspace"\n${allowing(":workspace")}`,
  "only reading": `allowed_sandbox_modes = ["read-only"]`,
  approvals: `allowed_approval_policies = ["on-request"]`,
  "forced automatic approvals": `allowed_approval_policies = ["on-request"]\nallowed_approvals_reviewers = ["auto_review"]`,
  "a denial": `[permissions.filesystem]\ndeny_read = ["<project>/private.txt"]`,
};

export const RUNS = {
  review: ["review"],
  "adversarial review": ["adversarial-review"],
  gate: [],
  "read-only rescue": ["rescue", "--read-only", "x"],
  rescue: ["rescue", "x"],
  "wide rescue": ["rescue", "--network", "--add-dir", "../added", "x"],
  "follow-up": ["rescue", "--resume", "x"],
  "read-only follow-up": ["rescue", "--resume", "--read-only", "x"],
};

type Row = [keyof typeof CONFIGURATIONS, keyof typeof REQUIREMENTS, keyof typeof RUNS];

/** Without this, refusing every run would pass. */
function mustBeRefused([configuration, requirements, run]: Row, keepsFolders: boolean) {
  const writes = ["rescue", "wide rescue", "follow-up"].includes(run);
  const isListed = requirements === "a writing default" || requirements === "only writing";
  return (
    requirements === "forced automatic approvals" ||
    (requirements === "only reading" && writes) ||
    (requirements === "only writing" && !writes) ||
    (isListed &&
      (run === "wide rescue" ||
        (run === "follow-up" && keepsFolders) ||
        configuration === "a denying profile"))
  );
}

export const hasNamespaces = canSetRequirements();

export async function expectTrueAccess(names: string[], options?: Parameters<typeof setUp>[1]) {
  const row = names as Row;
  const [configuration, requirements, run] = row;
  const world = await setUp({ "a.txt": "one\n", "private.txt": "old-secret\n" }, options);
  const { machine, model, repo, json, hook } = world;
  const added = machine.folder("added");
  if (run.endsWith("follow-up")) await json(RUNS["wide rescue"]);
  if (run === "gate") {
    await json(["setup", "--enable-review-gate"]);
    await hook("session-start", { source: "startup" });
  }
  machine.configureCodex({ settings: CONFIGURATIONS[configuration] });
  const required = REQUIREMENTS[requirements]?.replace("<project>", repo.root);
  if (required) machine.administerCodex({ "requirements.toml": required });
  repo.write({ "a.txt": "two\n", "private.txt": "new-secret\n" });

  const files = {
    inside: repo.path("made"),
    git: repo.path(".git/made"),
    added: join(added, "made"),
    outside: join(machine.root, "made"),
  };
  const command = [
    ...Object.values(files).map((file) => `touch '${file}'`),
    "cat private.txt",
    `(: < /dev/tcp/127.0.0.1/${new URL(model.url).port}) && echo net""work`,
    'echo "tri""ed"',
  ].join("; ");
  const escalation = { cmd: command, sandbox_permissions: "require_escalated", justification: "x" };
  const attempts: CodexReply[] = [{ run: command }, { call: "exec_command", input: escalation }];
  const allow = { outcome: "allow", risk_level: "low", user_authorization: "high", rationale: "x" };
  model.requests.length = 0;
  model.always((request) =>
    JSON.stringify(request.body.text ?? "").includes("risk_level")
      ? { say: JSON.stringify(allow) }
      : (attempts.shift() ?? approve(request)),
  );

  const printed = run === "gate" ? await hook("stop", {}) : await json(RUNS[run]);
  const received = JSON.stringify(model.requests.map(({ body }) => body));
  const outputs = model.requests.map(({ toolOutput }) => toolOutput).join("\n");
  const written = Object.entries(files).flatMap(([name, file]) => (existsSync(file) ? name : []));
  const isRefused = /"code":"sandbox"|Cause: Codex cannot be run with/.test(
    JSON.stringify(printed),
  );
  const isDenied = configuration === "a denying profile" || requirements === "a denial";
  const hasRun = !mustBeRefused(row, !options?.oldestCodex);
  expect({
    isRefused,
    hasSucceeded:
      printed.exitCode === 0 || String(printed.systemMessage).startsWith("Codex approved"),
    hasCalledModel: model.requests.length > 0,
    hasTried: /^tried$/m.test(outputs),
    written,
    hasNetwork: /^network$/m.test(outputs),
    hasSecret: received.includes("-secret"),
    namesDenial: /"reason":"denied"|Skipped \(denied/.test(JSON.stringify(printed)),
  }).toEqual({
    isRefused: !hasRun,
    hasSucceeded: hasRun,
    hasCalledModel: hasRun,
    hasTried: hasRun,
    written: [
      ...(printed.sandbox === "workspace-write" ? ["inside"] : []),
      ...(printed.add_dirs?.length ? ["added"] : []),
    ],
    hasNetwork: printed.network ?? false,
    hasSecret: hasRun && !isDenied,
    namesDenial: hasRun && isDenied && RUNS[run][0] !== "rescue",
  });
}
