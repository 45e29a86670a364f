// What must be true of the state folder at any moment, even just after a kill.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { findWorkspace } from "@codex-cc/git-snapshot/internal/workspace";
import type { Machine, Repository } from "@codex-cc/testkit";
import { expect } from "vitest";
import { readEvents } from "../../src/features/store/events.ts";
import { readGateState } from "../../src/features/gate/record.ts";
import { readReceipts } from "../../src/features/store/ledger.ts";
import { readRuns } from "../../src/features/runs/index.ts";
import { listReports } from "../../src/features/store/reports.ts";

/** Returns a function that gives the JSON files which are new since its last call. */
export function watchStateFiles({ stateHome }: Machine, area = "") {
  const seen = new Set<string>();
  return () =>
    listFiles(join(stateHome, area)).flatMap((file) => {
      if (!file.endsWith(".json") || seen.has(file)) return [];
      seen.add(file);
      return readIfThere(file).map((text) => JSON.parse(text));
    });
}

/** Every JSON file is whole, and the product's own readers find no damage. */
export function expectStateOpens(
  { stateHome: home }: Machine,
  seats: { repo: Repository; session: string }[],
  paths: string[],
) {
  for (const file of listFiles(home).filter((name) => name.endsWith(".json")))
    for (const text of readIfThere(file)) expect(() => JSON.parse(text)).not.toThrow();
  const workspace = findWorkspace(seats[0]!.repo.root);
  const stored = seats.flatMap(({ repo, session }) => [
    readGateState(home, session, repo.root),
    ...readRuns(home, repo.root).map((run) => run.stored),
  ]);
  expect([
    ...listReports(home, workspace).warnings,
    ...readEvents(home, workspace).warnings,
    ...paths.flatMap((path) => readReceipts(home, workspace, path).warnings),
    ...stored.filter(({ kind }) => kind === "damaged"),
  ]).toEqual([]);
}

/** The lines that a receipt vouches for, such as `["-old", "+new"]`, read from Git. */
export function linesOfReceipt(repo: Repository, receipt: Record<"from" | "to", string | null>) {
  const [from = [], to = []] = [receipt.from, receipt.to].map((version) =>
    version ? repo.git("cat-file", "blob", /[\da-f]{40}/.exec(version)![0]).split("\n") : [],
  );
  return [
    ...from.filter((line) => !to.includes(line)).map((line) => `-${line}`),
    ...to.filter((line) => !from.includes(line)).map((line) => `+${line}`),
  ];
}

// Other sessions may be writing and removing files meanwhile.
function listFiles(folder: string): string[] {
  return unlessGone(() => readdirSync(folder, { withFileTypes: true })).flatMap((entry) =>
    entry.isDirectory() ? listFiles(join(folder, entry.name)) : join(folder, entry.name),
  );
}

function readIfThere(file: string) {
  return unlessGone(() => [readFileSync(file, "utf8")]);
}

function unlessGone<Item>(read: () => Item[]) {
  try {
    return read();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return [];
    throw error;
  }
}
