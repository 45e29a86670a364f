// Parts that fit the model's context, through the real Codex.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { type Machine, startServer } from "@codex-cc/testkit";
import { approve, blockOf, filesForParts, linesOf, sentChanges } from "@codex-cc/testkit/received";
import { expect, onTestFinished, test } from "vitest";
import { setUp } from "../../setup.ts";
import { setUpGate } from "../gate/setup.ts";

type Request = Machine["codex"]["last"];

const OVERFLOW = { fail: "context_length_exceeded" };
const FILE = { "big.txt": linesOf("big", 1500) };
const ALL_LINES = FILE["big.txt"].split("\n", 1500).map((line) => `+${line}`);

/** Has the model refuse a request of over `maxBytes`. Returns those that it has answered. */
function limitRequests(model: Machine["codex"], maxBytes: number) {
  const answered: Request[] = [];
  model.always((request) => {
    if (JSON.stringify(request.body).length > maxBytes) return OVERFLOW;
    answered.push(request);
    return approve(request);
  });
  return answered;
}

test("parts fit the window that Codex is configured with", async () => {
  const { machine, model, repo, stop } = await setUpGate();
  machine.configureCodex({ settings: "model_context_window = 32000" });
  const answered = limitRequests(model, 32_000 * 3);
  repo.write(FILE);
  expect((await stop()).systemMessage).toContain("Codex approved");
  expect(answered).toHaveLength(model.requests.length);
  expect(answered.flatMap(sentChanges).sort()).toEqual(ALL_LINES.toSorted());
});

test("the window may come from a profile or from the user's own catalogue", async () => {
  const { machine, repo, json } = await setUp();
  repo.write(FILE);
  const countParts = async (...more: string[]) =>
    (await json(["review", "--dry-run", ...more])).parts.length;
  const models = [
    { slug: "large", context_window: 400_000 },
    { slug: "small", context_window: 64_000 },
  ];
  machine.folder("home/.codex", {
    "models.json": JSON.stringify({ models }),
    "local.config.toml": "model_context_window = 32_000",
  });
  machine.configureCodex({ settings: 'model = "large"\nmodel_catalog_json = "models.json"' });
  expect([
    await countParts(),
    await countParts("--model", "small"),
    await countParts("--profile", "local"),
  ]).toEqual([1, 3, 6]);
  machine.configureCodex({
    settings: 'review_model = "small"\nmodel_catalog_json = "models.json"',
  });
  expect(await countParts()).toBe(3);
});

test("a part that overflows is split, within --max-parts", async () => {
  const { model, repo, json } = await setUp();
  const answered = limitRequests(model, 80_000);
  repo.write(FILE);
  const report = await json(["review"]);
  expect([report.verdict, report.parts.length, model.requests.length]).toEqual(["approve", 4, 7]);
  expect(answered.flatMap(sentChanges).sort()).toEqual(ALL_LINES.toSorted());

  expect(await json(["review", "--max-parts", "3"])).toMatchObject({
    exitCode: 1,
    verdict: "not-reviewed",
    coverage: [{ state: "unread" }],
    parts: [{}, {}, {}],
  });
});

test("the gate blocks once for what it cannot make fit, and does not send that again", async () => {
  const { model, repo, stop, again } = await setUpGate();
  model.always(OVERFLOW);
  repo.write(FILE);
  const { reason, systemMessage } = await stop();
  expect(reason).toMatch(/does not fit the model's context[^]*then stop again\./);
  expect(systemMessage).toContain("again only when they change");
  for (const next of [again, stop])
    expect(await next()).toEqual({ systemMessage: expect.stringContaining("still not reviewed") });
  const diffs = model.requests.map((request) => blockOf("diff", request));
  expect([diffs.length, new Set(diffs).size]).toEqual([15, 15]);
});

test.each([
  ["review", false],
  ["adversarial-review", false],
  ["adversarial-review", true],
])("%s approves nothing that compaction has cut (oldest Codex: %s)", async (kind, oldestCodex) => {
  const { model, repo, json } = await setUp(undefined, { oldestCodex });
  const FILLS_CONTEXT = { run: "true", inputTokens: 5_000_000 };
  repo.write(FILE);
  model.always(approve);
  model.queue(FILLS_CONTEXT);
  expect(await json([kind, "--max-parts", "1"])).toMatchObject({
    exitCode: 1,
    error: { code: "context-limit" },
  });

  model.queue(FILLS_CONTEXT);
  expect(await json([kind])).toMatchObject({ verdict: "approve", parts: [{}, {}] });
  expect(model.requests.slice(-2).flatMap(sentChanges).sort()).toEqual(ALL_LINES.toSorted());

  // A prompt of just under 78 kB is kept whole.
  repo.write({ "big.txt": linesOf("big", 720) });
  model.queue(FILLS_CONTEXT);
  expect(await json([kind, "--max-parts", "1"])).toMatchObject({ verdict: "approve" });
  expect(model.last.history.join("")).toContain(ALL_LINES.slice(0, 720).join("\n"));
});

test("one of four parts renews an expired login", async () => {
  const { machine, model, repo, json } = await setUp();
  const tokensUntil = (exp: number) => {
    const claims = { exp, "https://api.openai.com/auth": { chatgpt_account_id: "a" } };
    const token = `e30.${Buffer.from(JSON.stringify(claims)).toString("base64url")}.x`;
    return { id_token: token, access_token: token, refresh_token: `r${exp}`, account_id: "a" };
  };
  let renewals = 0;
  const service = await startServer(async (_request, _body, response) => {
    renewals++;
    // Long enough for the other parts to ask too.
    await setTimeout(1500);
    response.end(JSON.stringify(tokensUntil(4e9)));
  });
  onTestFinished(() => service.close());
  machine.configureCodex({
    provider: null,
    settings: "features.enable_request_compression = false",
  });
  const login = { auth_mode: "chatgpt", tokens: tokensUntil(1e9), last_refresh: new Date() };
  machine.folder("home/.codex", { "auth.json": JSON.stringify(login) });
  repo.write(filesForParts(4));
  model.always(approve);
  const env = { CODEX_REFRESH_TOKEN_URL_OVERRIDE: service.url };
  expect((await json(["review"], { env })).verdict).toBe("approve");
  expect([renewals, model.requests.length]).toEqual([1, 4]);
  expect(readFileSync(join(machine.codexHome, "auth.json"), "utf8")).toContain("r4000000000");
});
