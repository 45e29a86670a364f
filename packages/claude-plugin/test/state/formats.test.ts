// Each folder under fixtures/ is a state folder as a release wrote it. All must open, whole, for ever.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { findGate } from "../../src/config/find-gate.ts";
import { readGateSettings } from "../../src/config/gate-settings.ts";
import { readGateState } from "../../src/features/gate/record.ts";
import { readSessionStart } from "../../src/features/gate/session-start.ts";
import { readRequest } from "../../src/features/hand-off/record.ts";
import { listReports } from "../../src/features/store/reports.ts";
import { checkpointOptions } from "../../src/features/runs/checkpoint.ts";
import { readRuns } from "../../src/features/runs/record.ts";
import { readWriters } from "../../src/features/runs/writers.ts";
import { readLatestTask, readThread } from "../../src/features/threads/record.ts";
import { readTranscriptPath } from "../../src/state/transcript-path.ts";
import { valueOf } from "../../src/state/read.ts";

const home = fileURLToPath(new URL("fixtures/v1", import.meta.url));
const root = "/srv/project";
const workspace = { root, inGit: true, repository: root };

test("every file of version 1 is found where it was put, and read with all its fields", () => {
  const opened = [
    { workspace: root, ...valueOf(readGateSettings(home, root)) },
    valueOf(readGateState(home, "s1", root)),
    valueOf(readSessionStart(home, "s1")),
    valueOf(readTranscriptPath(home, "s1")),
    valueOf(readThread(home, "01a2adfc-d272-7732-a7ba-129720db6403")),
    valueOf(readLatestTask(home, root, "s1")),
    valueOf(readLatestTask(home, root, null)),
    readRequest(home, "0123456789abcdef"),
    ...readWriters({ home, processExists: () => false }, root).map(({ writer }) => writer),
    ...readRuns(home, root).map(({ stored }) => valueOf(stored)),
    ...listReports(home, workspace).reports,
  ];
  const stored = readdirSync(home, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".json"))
    .map((name) => {
      const { version: _, ...fields } = JSON.parse(readFileSync(join(home, name), "utf8"));
      if (!name.includes("gate-")) return fields;
      // One of these held for a turn only, and the other repeats the titles that a report has.
      const { hopeless: _turn, findings: _titles, ...kept } = fields;
      return expect.objectContaining(kept);
    });
  expect(opened).toHaveLength(stored.length);
  expect(opened).toEqual(expect.arrayContaining(stored));
});

test("its gate is still on, and its copies still restore", () => {
  expect(findGate({ home, env: {}, cwd: root, session: "s1" })?.root).toBe(root);
  const { copies } = checkpointOptions(home, { id: "20260101-090000-000002", workspace: root });
  const bytes = Buffer.from("mine\n");
  expect(copies.read(createHash("sha256").update(bytes).digest("hex"))).toEqual(bytes);
});
