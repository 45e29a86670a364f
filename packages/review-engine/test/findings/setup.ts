import { at, type Files, lines, reviewAnswer } from "@codex-cc/testkit";
import type { KindPolicy, Target } from "../../src/index.ts";
import { gatePolicy } from "../../src/policy.ts";
import { setUp } from "../setup.ts";

/** What is reviewed and by whom. By default the user has what is uncommitted reviewed. */
export interface Options extends Partial<KindPolicy> {
  base?: string;
  commit?: string | undefined;
  /** The index, or the commits of the branch that is checked out, in place of the working tree. */
  only?: "staged" | "committed";
  incremental?: boolean;
  cwd?: string;
}

export const BY_CLAUDE = { isFromClaude: true } as const;

/** The tag `start` is on the first commit. */
export async function setUpFindings(files: Files = { "a.txt": lines() }) {
  const world = await setUp(files);
  const { repo, model } = world;
  repo.git("tag", "start");
  const idOf = (name: string) => repo.git("rev-parse", name);

  function toTarget({ base, commit, only }: Options): Partial<Target> {
    if (commit) return { kind: "commit", base: idOf(`${commit}^`), head: idOf(commit) };
    const from = base ? { base: idOf(base) } : {};
    if (only === "staged") return { ...from, kind: "index", head: repo.git("write-tree") };
    if (!only) return from;
    const tipOf = repo.git("branch", "--show-current");
    return { ...from, kind: "commit", head: idOf("HEAD"), tipOf };
  }

  /** A review that gets the model's next answer. */
  const ask = (options: Options = {}) => {
    const { base: _base, commit: _commit, only: _only, incremental = false, ...rest } = options;
    const { cwd = repo.root, ...policy } = rest;
    return world.review({ target: toTarget(options), policy, incremental, cwd });
  };
  /** A review in which the model reports `findings`. */
  const review = (findings: object[] = [], options?: Options) => {
    model.queue(reviewAnswer(findings));
    return ask(options);
  };
  /** The review before a push of all that came after `start`. */
  const push = () =>
    ask({
      ...gatePolicy(""),
      startedBy: "pre-push",
      base: "start",
      only: "committed",
      incremental: true,
    });
  const report = async (finding: object, options?: Options) =>
    (await review([finding], options)).findings![0]!.id!;
  /** Edits line 5 of a.txt, and returns the id of a finding on it. */
  const findBug = () => {
    repo.write({ "a.txt": lines({ 5: "bug" }) });
    return report(at(5));
  };
  /** Has the gate block, and returns the finding's id. */
  const block = async (finding: object) => {
    model.queue(reviewAnswer([finding]));
    return (await world.stop()).reviewed!.report.findings![0]!.id!;
  };
  const again = () => world.stop({ isContinuation: true });
  /** Every finding, as it stands in a working tree. */
  const list = async (cwd?: string) =>
    (await world.follow(cwd)).findings.map(({ tracked, status, applies, range }) => ({
      id: tracked.id,
      status,
      applies,
      file: tracked.finding.file,
      line: range?.start,
      branch: tracked.branch.name,
    }));
  const statuses = async () => (await list()).map(({ status }) => status);
  return { ...world, ask, review, push, report, findBug, block, again, list, statuses };
}
