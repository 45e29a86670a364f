import { symlinkSync } from "node:fs";
import { reviewAnswer } from "@codex-cc/testkit";
import { expect, test } from "vitest";
import { setUp } from "../setup.ts";

test.each(["built-in", "structured"] as const)(
  "a %s approval with a critical finding needs attention, if the finding is grounded",
  async (reviewer) => {
    const { model, repo, review } = await setUp();
    repo.write({ "a.txt": "two\n" });
    const verdictWith = async (name: string) => {
      const finding = { severity: "critical", file: repo.path(name) };
      model.queue(reviewAnswer([finding], { verdict: "approve" }));
      return (await review({ policy: { reviewer } })).verdict;
    };
    expect(await verdictWith("none.txt")).toBe("approve");
    expect(await verdictWith("a.txt")).toBe("needs-attention");
  },
);

test("a finding is grounded only in lines that exist, or that the change deleted", async () => {
  const { model, repo, review } = await setUp({
    "a.txt": "1\n2\n3\n",
    "shifted.txt": "top\nkept\n",
    "gone.txt": "g\n",
  });
  repo.write({ "../outside/secret": "secret\n" });
  const outside = repo.path("../outside/secret");
  repo.write({ "a.txt": "\ufeff1\r\n2\r\n", "shifted.txt": "kept\n" });
  repo.sh("rm gone.txt");
  symlinkSync(repo.path("../outside"), repo.path("door"));
  const cases = [
    ["a.txt", 1, 2, "1\n2"],
    ["./a.txt", 2, 2, "2"],
    [repo.path("a.txt"), 1, 1, "1"],
    ["a.txt", 3, 3, "3"],
    ["gone.txt", 1, 1, "g"],
    ["a.txt", 4, 4, null],
    ["a.txt", 2, 9, "2"],
    ["gone.txt", 1, 2, "g"],
    ["a.txt", 0, 1, null],
    ["a.txt", 2, 1, null],
    ["shifted.txt", 2, 2, null],
    ["none.txt", 1, 1, null],
    [outside, 1, 1, null],
    ["../outside/secret", 1, 1, null],
    ["door/secret", 1, 1, null],
    ["", 1, 1, null],
    ["a\0", 1, 1, null],
  ] as const;
  model.queue(
    reviewAnswer(
      cases.map(([file, line_start, line_end], at) => ({
        title: `${at}`,
        file,
        line_start,
        line_end,
      })),
    ),
  );
  const { findings } = await review();
  const inOrder = findings!.sort((a, b) => Number(a.title) - Number(b.title));
  expect(inOrder.map(({ grounded, excerpt }) => [grounded, excerpt])).toEqual(
    cases.map(([, , , excerpt]) => [excerpt !== null, excerpt]),
  );
});

test("a fingerprint survives lines inserted above and a new title", async () => {
  const { model, repo, review } = await setUp();
  repo.write({ "a.txt": "two\nthree\n" });
  model.queue(
    reviewAnswer([{}]),
    reviewAnswer([{ title: "Other words", line_start: 3, line_end: 3 }]),
  );
  const first = await review();
  repo.write({ "a.txt": "new\nlines\ntwo\nthree\n" });
  expect((await review()).findings![0]!.fingerprint).toBe(first.findings![0]!.fingerprint);
});
