import { join } from "node:path";
import { checkout, type Machine, Repository } from "@codex-cc/testkit";
import { sentChanges } from "@codex-cc/testkit/received";
import { playDenseDay } from "../packages/review-engine/test/ledger/days.ts";
import { createWorld } from "../packages/review-engine/test/world.ts";
import { ratio } from "./measure.ts";

const COMMITS_PER_SESSION = 10;

/** Prints how much the engine sends, in this process, of real commits and of dense edits. */
export async function benchHistory(machine: Machine): Promise<void> {
  const { HOME } = process.env;
  const mark = performance.mark.bind(performance);
  // The engine's Git reads the configuration there.
  process.env.HOME = machine.env.HOME;
  // secretlint's profiler, which the bundle leaves out, searches all earlier marks for each new one.
  performance.mark = () => undefined as never;
  try {
    await replayHistory(machine);
    const { sent, written, needlessCalls } = await playDenseDay(2026, 75, machine);
    console.log(
      `A day of dense edits and rebases: ${sent} lines sent for ${written} written, and ${needlessCalls} calls with nothing new.`,
    );
  } finally {
    process.env.HOME = HOME;
    performance.mark = mark;
  }
}

/** Each of this repository's commits is made again as uncommitted work, reviewed at a stop and committed. */
async function replayHistory({ root, env }: Machine): Promise<void> {
  const repo = Repository.create(join(root, "replay"), env);
  repo.git("fetch", "--quiet", "--update-shallow", checkout, "HEAD");
  const [first = "", ...commits] = repo
    .git("rev-list", "--reverse", "--first-parent", "FETCH_HEAD")
    .split("\n");
  repo.git("reset", "--quiet", "--hard", first);
  const { terms, startSession, stop } = createWorld(repo);
  terms.maxParts = 100;

  let [sent, changed] = [0, 0];
  for (const [at, commit] of commits.entries()) {
    const session = `s${Math.floor(at / COMMITS_PER_SESSION)}`;
    if (at % COMMITS_PER_SESSION === 0) await startSession({ session });
    repo.git("read-tree", "--reset", "-u", commit);
    const { requests, plan } = await stop({ session });
    // Skipped files, such as the bundle, count on neither side.
    const skipped = new Set(
      plan.coverage?.flatMap(({ path, state }) => (state === "skipped" ? path : [])),
    );
    const files = repo.git("diff", "-M", "--cached", "--numstat", "-z");
    for (const [, added, removed, path = ""] of files.matchAll(
      /(\d+)\t(\d+)\t(?:\0[^\0]+\0)?([^\0]+)/g,
    ))
      if (!skipped.has(path)) changed += Number(added) + Number(removed);
    sent += requests.flatMap(sentChanges).length;
    repo.commit();
  }
  console.log(
    `${commits.length} commits of this repository: ${sent} lines sent for ${changed} in git diff -M (${ratio(sent, changed)}).`,
  );
}
