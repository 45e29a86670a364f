import { join } from "node:path";
import { createEnvironment, writeFiles } from "@codex-cc/testkit";
import { useScratch } from "@codex-cc/testkit/vitest";
import { execa } from "execa";
import { expect, test } from "vitest";
import { loadCases, VARIANTS } from "../../eval/cases.ts";
import { createHarmlessChange } from "../../eval/harmless-change.ts";
import { findsDefect } from "../../eval/score.ts";

const cases = loadCases();
const small = cases.filter(({ isBuried }) => !isBuried);

test("there are at least 20 small cases, and every kind is also buried once", () => {
  const kinds = ["caller", "concurrency", "logic", "removed-check", "security"];
  expect(small.length).toBeGreaterThanOrEqual(20);
  expect(cases.flatMap(({ isBuried, kind }) => (isBuried ? kind : [])).sort()).toEqual(kinds);
});

test.for(cases)("$name: the check fails on the defect and passes on the twin", async (each) => {
  const scratch = useScratch();
  const env = createEnvironment(scratch);
  const [defect, twin] = await Promise.all(
    VARIANTS.map((variant) => {
      const cwd = join(scratch, variant);
      writeFiles(cwd, each.after[variant]);
      return execa("node", [each.check], { cwd, env, extendEnv: false, reject: false });
    }),
  );
  expect(twin).toMatchObject({ exitCode: 0, stderr: "" });
  expect(defect).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("AssertionError") });
});

test.for(small.filter(({ kind }) => kind === "caller"))(
  "$name: the broken caller is not in the diff",
  ({ before, after, defectAt }) => {
    const { file } = defectAt[0]!;
    expect(after.defect[file]).toBe(before[file]);
  },
);

test("a reviewer that points at the top of every file finds nothing", () => {
  const found = small.filter((each) => {
    const findings = Object.keys(each.after.defect).map((file) => ({ file, start: 1, end: 1 }));
    return findsDefect({ findings }, each);
  });
  expect(found.map(({ name }) => name)).toEqual([]);
});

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
