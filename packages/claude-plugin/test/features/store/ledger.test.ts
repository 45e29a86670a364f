import { useScratch } from "@codex-cc/testkit/vitest";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  readPassedWork,
  readReceipts,
  savePassedWork,
  saveReceipts,
} from "../../../src/features/store/ledger.ts";
import { pruneDaily } from "../../../src/state/prune.ts";

test("a file keeps its newest 100 receipts, until 90 days after the last", () => {
  const home = useScratch();
  // Pruning also sweeps the temporary folder, which other tests are using.
  vi.stubEnv("TMPDIR", home);
  onTestFinished(() => void vi.unstubAllEnvs());
  const workspace = { root: "/r", inGit: true, repository: "/r" };
  const receipts = Array.from({ length: 105 }, (_, at) => ({
    path: "a.txt",
    from: null,
    to: `100644 ${String(at).padStart(40, "0")}`,
    findings: [],
  }));
  saveReceipts(home, workspace, receipts);
  const after = (days: number) => {
    pruneDaily(home, Date.now() + days * 86_400_000);
    return readReceipts(home, workspace, "a.txt").receipts;
  };
  expect(after(89)).toEqual(receipts.slice(5));
  expect(after(91)).toEqual([]);
});

test("receipts and passed work are read back with every field", () => {
  const home = useScratch();
  const id = "a".repeat(40);
  const version = `100644 ${id}`;
  const change = {
    path: "b.txt",
    renamed_from: "a.txt",
    from: version,
    to: `100755 ${id}`,
    has_others_lines: true,
    rules: { version, commit: id },
  };
  const workspace = { root: "/r", inGit: true, repository: "/r" };
  const receipts = [{ ...change, keys: ["key"], findings: ["abc123"] }];
  saveReceipts(home, workspace, receipts);
  expect(readReceipts(home, workspace, "b.txt")).toEqual({ receipts, warnings: [] });

  const files = (["stash", "commit"] as const).map((kind) => ({
    ...change,
    session: "s1",
    unmerged: [version, null],
    holder: { kind, id },
  }));
  const passed = { bookmark: { reflog: "key", stashes: [id] }, files };
  savePassedWork(home, "/r", passed);
  expect([readPassedWork(home, "/r"), readPassedWork(home, "/linked")]).toEqual([
    passed,
    undefined,
  ]);
});
