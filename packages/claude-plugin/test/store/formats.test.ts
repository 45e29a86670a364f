// Each folder under fixtures/ is a state folder as a release wrote it. All must open, whole, for ever.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { findGate } from "../../src/gate/locate.ts";
import { readGateSettings } from "../../src/store/gate-settings.ts";
import { readGateState } from "../../src/store/gate-state.ts";
import { valueOf } from "../../src/store/read.ts";
import { listReports } from "../../src/store/reports.ts";
import { readRequest } from "../../src/store/requests.ts";
import { hashOf, readCopy, readRuns } from "../../src/store/runs.ts";
import { readSessionStart, readTranscriptPath } from "../../src/store/sessions.ts";
import { readLatestTask, readThread } from "../../src/store/threads.ts";
import { readWriters } from "../../src/store/writers.ts";

const home = fileURLToPath(new URL("fixtures/v1", import.meta.url));
const root = "/srv/project";
const workspace = { root, inGit: true, repository: root };

test("every file of version 1 is found where it was put, and read with all its fields", () => {
  const opened = [
    { workspace: root, ...readGateSettings(home, workspace).settings },
    valueOf(readGateState(home, "s1", root)),
    valueOf(readSessionStart(home, "s1")),
    valueOf(readTranscriptPath(home, "s1")),
    valueOf(readThread(home, "01a2adfc-d272-7732-a7ba-129720db6403")),
    valueOf(readLatestTask(home, root, "s1")),
    valueOf(readLatestTask(home, root, null)),
    readRequest(home, "0123456789abcdef"),
    ...readWriters(home, root).map(({ writer }) => writer),
    ...readRuns(home, root).map(({ stored }) => valueOf(stored)),
    ...listReports(home, workspace).reports,
  ];
  const stored = readdirSync(home, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".json"))
    .map((name) => {
      const { version: _, ...fields } = JSON.parse(readFileSync(join(home, name), "utf8"));
      return fields;
    });
  expect(opened).toHaveLength(stored.length);
  expect(opened).toEqual(expect.arrayContaining(stored));
});

test("its gate is still on, and its copies still restore", () => {
  expect(findGate({ home, env: {}, cwd: root, session: "s1" })?.root).toBe(root);
  const bytes = Buffer.from("mine\n");
  expect(readCopy(home, { id: "20260101-090000-000002", workspace: root }, hashOf(bytes))).toEqual(
    bytes,
  );
});
