import { CodexError } from "@codex-cc/codex-runner";
import type { Verdict } from "@codex-cc/review-schema";
import { expect, test } from "vitest";
import { conclude } from "../src/job/conclude.ts";
import type { Plan } from "../src/job/plan.ts";
import { builtInPolicy } from "../src/policy.ts";
import type { Judgement } from "../src/job/judge.ts";

/** Each part has a file of its own, and a piece of the file "shared". */
function concludeFrom(...judgements: Partial<Judgement>[]) {
  const own = judgements.map((_, at) => `f${at + 1}`);
  const nothing = new Map();
  const branchCode = {
    branch: { name: "main", key: "main" },
    branchKeys: new Set(["main"]),
    tree: "t",
    before: nothing,
    after: nothing,
  };
  const plan: Plan = {
    target: { kind: "commit", root: "/r", base: "b", head: "h" },
    policy: {
      ...builtInPolicy(),
      maxParts: 8,
      blockOn: "low",
      rules: { instructions: [], skip: [], files: [], stamp: undefined },
    },
    nonce: "n",
    parts: own.map((path) => ({
      files: [path, "shared"],
      offers: [],
      prompt: "",
      estimatedTokens: 0,
    })),
    coverage: [...own, "shared"].map((path) => ({ path, state: "reviewed", reason: null })),
    work: nothing,
    sent: nothing,
    passed: undefined,
    earlier: {
      known: [],
      placed: [],
      branchCode,
      present: nothing,
      checkout: { root: "/r", branch: "main", head: "h", tree: "t" },
      isCheckedOut: true,
      coveredBases: new Set(),
    },
    resolvable: new Set(),
    withdrawable: new Set(),
    committedSecrets: [],
    editedRules: [],
  };
  const fine: Judgement = { verdict: "approve", summary: "Fine.", claims: [], nextSteps: [] };
  return conclude(
    plan,
    judgements.map((each) => ({
      judgement: { ...fine, ...each },
      threadId: null,
      usage: null,
      said: "",
      notices: [],
    })),
  );
}

test.each<[Verdict | null, Verdict | null]>([
  ["approve", "approve"],
  [null, "approve"],
  ["needs-attention", null],
  ["not-reviewed", "needs-attention"],
])("the verdict %s prevails over %s", (worse, better) => {
  expect(concludeFrom({ verdict: worse }, { verdict: better }).content.verdict).toBe(worse);
  expect(concludeFrom({ verdict: better }, { verdict: worse }).content.verdict).toBe(worse);
});

test("a file in pieces is unread if any of its parts failed, and the summary leads with why", () => {
  const { content } = concludeFrom({}, { verdict: "not-reviewed", summary: "Cut off." }, {});
  expect(content.coverage?.map(({ state }) => state)).toEqual([
    "reviewed",
    "unread",
    "reviewed",
    "unread",
  ]);
  expect(content.summary).toBe("Part 2: Cut off.\n\nParts 1, 3: Fine.");
});

test("a finding that two parts report is listed once", () => {
  const finding = {
    severity: "low" as const,
    title: "Caller breaks",
    body: "",
    file: "caller",
    line_start: 1,
    line_end: 1,
    confidence: 1,
    recommendation: "",
    grounded: true,
    excerpt: "f()",
  };
  const other = { ...finding, severity: "high" as const, title: "Another problem there" };
  const [first, second] = [finding, other].map((each) => ({
    finding: each,
    sameAs: null,
    fileHashes: [],
    anchor: null,
    scoreBefore: -1,
    repeats: undefined,
    status: "open" as const,
  }));
  const { content } = concludeFrom({ claims: [first!] }, { claims: [first!, second!] });
  expect(content.findings?.map(({ title }) => title)).toEqual([other.title, finding.title]);
});

test("a login failure is the error, whichever part had it", () => {
  const failures = (["network", "auth"] as const).map((code) => ({
    verdict: "not-reviewed" as const,
    error: new CodexError(code, code),
  }));
  expect(concludeFrom(...failures)).toMatchObject({ hasAnswer: false, error: { code: "auth" } });
});
