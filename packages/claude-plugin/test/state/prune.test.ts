import { existsSync, readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { writeFiles } from "@codex-cc/testkit";
import { useScratch } from "@codex-cc/testkit/vitest";
import { afterEach, expect, test, vi } from "vitest";
import { pruneDaily } from "../../src/state/prune.ts";

const DAY = 86_400_000;
const [KEY, ID] = ["0123456789abcdef", "20260101-000000-abcdef"];

afterEach(() => vi.unstubAllEnvs());

function homeWith(names: string[]) {
  const home = useScratch();
  vi.stubEnv("TMPDIR", join(home, "tmp"));
  writeFiles(home, Object.fromEntries(names.map((name) => [name, ""])));
  return home;
}

test("each kind of state goes at its own age, and settings and strangers' files never do", () => {
  const lifetimes = {
    [`runs/${KEY}/${ID}/copies/x.1.tmp`]: 0.1,
    "tmp/codex-cc-tmp-abc/index": 0.1,
    [`requests/${KEY}.json`]: 1.5,
    [`sessions/${KEY}/start.json`]: 31,
    [`approvals/${KEY}.json`]: 31,
    [`runs/${KEY}/${ID}/run.json`]: 31,
    [`answers/${ID}.md`]: 31,
    "threads/01a2adfc-d272-7732-a7ba-129720db6403.json": 31,
    [`reports/${KEY}/${ID}.json`]: 366,
    [`findings/${KEY}/k3xq7m/1-reported-0.json`]: 366,
    [`findings/${KEY}/p4ab2c/2-dismissed-0.json`]: Infinity,
    [`gates/${KEY}.json`]: Infinity,
    "reports/thesis.txt": Infinity,
    "tmp/other": Infinity,
  };
  for (const days of [0, 0.1, 1.5, 29, 31, 364, 366]) {
    const home = homeWith(Object.keys(lifetimes));
    pruneDaily(home, Date.now() + days * DAY);
    const left = Object.keys(lifetimes).filter((name) => existsSync(join(home, name)));
    expect(left).toEqual(
      Object.entries(lifetimes).flatMap(([name, gone]) => (days < gone ? name : [])),
    );
  }
});

test("a repository keeps its newest 2,000 reports", () => {
  const names = Array.from(
    { length: 2002 },
    (_, at) => `20260101-${String(at).padStart(6, "0")}-abcdef.json`,
  );
  const home = homeWith(names.map((name) => `reports/${KEY}/${name}`));
  pruneDaily(home);
  expect(readdirSync(join(home, "reports", KEY)).sort()).toEqual(names.slice(2));
});

test("it looks at most once a day", () => {
  const home = homeWith([`requests/${KEY}.json`]);
  pruneDaily(home);
  utimesSync(join(home, "requests", `${KEY}.json`), 1, 1);
  pruneDaily(home);
  expect(readdirSync(join(home, "requests"))).toHaveLength(1);
});
