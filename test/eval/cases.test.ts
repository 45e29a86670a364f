import { join } from "node:path";
import { createEnvironment, writeFiles } from "@codex-cc/testkit";
import { useScratch } from "@codex-cc/testkit/vitest";
import { execa } from "execa";
import { expect, test } from "vitest";
import { VARIANTS } from "../../eval/case.ts";
import { loadCases } from "../../eval/cases.ts";
import { createHarmlessChange } from "../../eval/harmless-change.ts";
import { findsDefect } from "../../eval/score.ts";
import { readFiles, readRealDefects } from "../../eval/history.ts";

const cases = loadCases();
const inGroup = (name: string) => cases.filter(({ group }) => group === name);
const [small, requests] = [inGroup("small"), inGroup("request")];

test("there are at least 20 small cases, and every kind is also buried once", () => {
  const kinds = ["caller", "concurrency", "logic", "removed-check", "security"];
  expect(small.length).toBeGreaterThanOrEqual(20);
  expect(
    inGroup("buried")
      .map(({ kind }) => kind)
      .sort(),
  ).toEqual(kinds);
});

test.for(cases.filter(({ check }) => check))(
  "$name: the check fails on the defect and passes on the twin",
  async (each) => {
    const scratch = useScratch();
    const env = createEnvironment(scratch);
    const [defect, twin] = await Promise.all(
      VARIANTS.map((variant) => {
        const cwd = join(scratch, variant);
        writeFiles(cwd, each.after[variant]!);
        return execa("node", [each.check!], { cwd, env, extendEnv: false, reject: false });
      }),
    );
    expect(twin).toMatchObject({ exitCode: 0, stderr: "" });
    expect(defect).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining("AssertionError"),
    });
  },
);

test.for(small.filter(({ kind }) => kind === "caller"))(
  "$name: the broken caller is not in the diff",
  ({ before, after, defectAt }) => {
    const { file } = defectAt[0]!;
    expect(after.defect[file]).toBe(before[file]);
  },
);

test("a reviewer that points at the top of every file, in general words, finds nothing", () => {
  const found = cases.filter((each) => {
    const words = { title: "The change is not what was asked for", body: "Something is missing." };
    const findings = Object.keys(each.after.defect).map((file) => ({
      file,
      start: 1,
      end: 1,
      ...words,
    }));
    return findsDefect({ findings }, each);
  });
  expect(found.map(({ name }) => name)).toEqual([]);
});

test("there are at least 12 cases about the request, of four kinds, and each differs from its twin", () => {
  expect(requests.length).toBeGreaterThanOrEqual(12);
  expect(new Set(requests.map(({ kind }) => kind)).size).toBe(4);
  for (const { after, conversation } of requests)
    expect([after.defect, conversation!.defect]).not.toEqual([after.twin, conversation!.twin]);
});

test.skipIf(inGroup("history").length === 0)(
  "each real defect is in lines that one commit brought and a later one changed",
  () => {
    expect(inGroup("history").length).toBeGreaterThanOrEqual(10);
    for (const { name, introducedBy, fixedBy, file, text } of readRealDefects()) {
      const commits = [`${introducedBy}^`, introducedBy, `${fixedBy}^`, fixedBy];
      const has = commits.map((commit) => readFiles(commit, [file])[file]?.includes(text) ?? false);
      expect([name, ...has]).toEqual([name, false, true, true, false]);
    }
  },
);

test("the large change alters no request, result or error", async () => {
  const behaviourOf = async (sources: Record<string, string>) => {
    const calls = [];
    for (const source of Object.values(sources)) {
      const names = [...source.matchAll(/function (\w+)/g)].map(([, name]) => name);
      // oxlint-disable-next-line typescript/no-implied-eval -- The source is our own.
      const functions = new Function(
        `${source.replaceAll("export ", "")} return [${names.join()}];`,
      )();
      for (const call of functions) {
        for (const status of [200, 204, 500]) {
          const send =
            (method: string) =>
            async (...request: unknown[]) => {
              calls.push([method, ...request]);
              if (status === 500) throw new Error("Down.");
              return { status, body: { id: 1, items: [2], total: 3 } };
            };
          const client = Object.fromEntries(
            ["get", "post", "patch", "delete"].map((name) => [name, send(name)]),
          );
          calls.push(await call(client, "a/b", { name: "c" }).catch(String));
        }
      }
    }
    return calls;
  };
  const { before, after } = createHarmlessChange();
  const expected = await behaviourOf(before);
  expect(expected).toHaveLength(80 * 9 * 3 * 2);
  expect(await behaviourOf(after)).toEqual(expected);
});
