import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openAppServer } from "@codex-cc/codex-runner";
import { type Machine, programs, writeFiles } from "@codex-cc/testkit";
import { useMachine } from "@codex-cc/testkit/vitest";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { type ImportOptions, importTranscript } from "../src/index.ts";
import { resume } from "./resume.ts";
import { Session, turns } from "./session.ts";

async function setUp(oldestCodex = false) {
  const machine = await useMachine({ oldestCodex });
  const temporary = machine.folder("staging");
  vi.stubEnv("TMPDIR", temporary);
  onTestFinished(() => void vi.unstubAllEnvs());
  const session = new Session(machine.folder("café project"));
  session.turn(1);
  const transfer = async (env: NodeJS.ProcessEnv = {}, options: ImportOptions = {}) =>
    importTranscript(await session.read(), { env: { ...machine.env, ...env }, ...options });
  const leftBehind = () => [...readdirSync(temporary), ...machine.processes()];
  return { machine, session, temporary, transfer, leftBehind };
}

/** An app server that shakes hands as `version`, and runs `onImport` when it is asked to import. */
function fakeServer(machine: Machine, onImport: string, version = "0.177.0") {
  const PATH = machine.fakeCodex(`
    const send = (message) => console.log(JSON.stringify(message));
    require("node:readline").createInterface(process.stdin).on("line", (line) => {
      const { id, method } = JSON.parse(line);
      if (method === "initialize") send({ id, result: { userAgent: "client/${version} (test)" } });
      if (method === "externalAgentConfig/import") { ${onImport} }
    });`);
  return { PATH };
}

describe.each([
  ["the pinned Codex", false],
  ["the oldest Codex", true],
])("%s", (_name, oldest) => {
  test("resumes with the history, and a second transfer is a new thread", async () => {
    const { machine, session, transfer, leftBehind } = await setUp(oldest);
    session.result(session.call("ls -l"), "total 0");
    session.user("half an emoji \ud83d");
    const first = await transfer({ CLAUDE_CONFIG_DIR: machine.folder("elsewhere") });
    expect(leftBehind()).toEqual([]);
    expect(readFileSync(session.path, "utf8")).toBe(session.text);
    expect(machine.codex.requests).toEqual([]);
    expect(await resume(machine, first.threadId, session.cwd)).toEqual([
      ...turns(1),
      expect.stringContaining("ls -l"),
      expect.stringContaining("total 0"),
      "half an emoji \ufffd",
    ]);

    expect(await transfer()).not.toEqual(first);
    session.turn(2);
    const second = await transfer();
    expect((await resume(machine, second.threadId, session.cwd)).slice(-2)).toEqual(turns(2));
  });

  test("imports a transcript with a BOM, CRLF, blank lines and a cut last line", async () => {
    const { machine, session } = await setUp(oldest);
    const text = `\ufeff${session.text.replaceAll("\n", "\r\n\r\n")}{"type":"日`;
    const transcript = await session.read({}, Buffer.from(text).subarray(0, -1));
    const { threadId } = await importTranscript(transcript, { env: machine.env });
    expect(await resume(machine, threadId, session.cwd)).toEqual(turns(1));
  });
});

test("the thread has the session's title and directory, wherever Codex starts", async () => {
  const { machine, session, transfer } = await setUp();
  session.note({ type: "custom-title", customTitle: "Fix the parser" });
  const { threadId } = await transfer({}, { cwd: machine.folder("other") });
  await using server = await openAppServer({ cwd: machine.root, env: machine.env });
  expect(await server.request("thread/read", { threadId })).toMatchObject({
    thread: { name: "Fix the parser", cwd: session.cwd },
  });
});

test("without CODEX_HOME the thread lands in the real home", async () => {
  const { machine, session, transfer } = await setUp();
  rmSync(machine.codexHome, { recursive: true });
  const { threadId } = await transfer({ CODEX_HOME: undefined });
  await using server = await openAppServer({ cwd: machine.root, env: machine.env });
  expect(await server.request("thread/read", { threadId })).toMatchObject({
    thread: { cwd: session.cwd, path: expect.stringContaining(machine.codexHome) },
  });
});

test.skipIf(process.platform === "win32")(
  "a shim that looks under HOME finds its files, which stay",
  async () => {
    const { machine, transfer } = await setUp();
    const target = join(machine.env.HOME, ".versions", "codex");
    writeFiles(machine.env.HOME, { ".versions/codex": programs.codex });
    const executable = join(machine.folder("shims"), "codex");
    writeFileSync(executable, '#!/bin/sh\nexec node "$(cat "$HOME/.versions/codex")" "$@"\n', {
      mode: 0o755,
    });
    expect((await transfer({}, { executable })).threadId).toMatch(/^[\da-f-]{36}$/);
    expect(existsSync(target)).toBe(true);
  },
);

test("a missing Codex and a missing directory are told apart", async () => {
  const { machine, session, transfer, leftBehind } = await setUp();
  await expect(transfer({ PATH: machine.pathWithoutCodex })).rejects.toMatchObject({
    code: "codex-not-found",
  });
  await expect(transfer({}, { cwd: join(session.cwd, "gone") })).rejects.toMatchObject({
    code: "directory-missing",
  });
  expect(leftBehind()).toEqual([]);
});

describe.skipIf(process.platform === "win32")("a Codex that misbehaves", () => {
  const complete = (params: object) =>
    `send({ id, result: {} }); send({ method: "externalAgentConfig/import/completed", params: ${JSON.stringify(params)} });`;

  test.each([
    ["is old", complete({}), "0.140.0", "codex-too-old", "Codex 0.140.0 is too old"],
    [
      "has no importer",
      'send({ id, error: { code: -32600, message: "unknown variant" } })',
      "dev",
      "codex-too-old",
      "Update it",
    ],
    [
      "dies",
      'console.error("out of memory"); process.exit(9)',
      undefined,
      "import-failed",
      "out of memory",
    ],
    [
      "dies after accepting",
      "send({ id, result: {} }); process.exit(0)",
      undefined,
      "import-failed",
      "The import failed",
    ],
  ])("and %s is reported", async (_name, onImport, version, code, words) => {
    const { machine, transfer, leftBehind } = await setUp();
    await expect(transfer(fakeServer(machine, onImport, version))).rejects.toMatchObject({
      code,
      message: expect.stringContaining(words),
    });
    expect(leftBehind()).toEqual([]);
  });

  test("and hangs is stopped at the deadline", async () => {
    const { machine, transfer, leftBehind } = await setUp();
    const env = fakeServer(machine, "send({ id, result: {} }); setInterval(() => {}, 1000)");
    await expect(transfer(env, { timeoutMs: 500 })).rejects.toMatchObject({
      code: "timeout",
      message: expect.stringContaining("within 0.5 s"),
    });
    expect(leftBehind()).toEqual([]);
  });

  test("and hangs is stopped by a signal; the copy is private until then", async () => {
    const { machine, transfer, temporary, leftBehind } = await setUp();
    const controller = new AbortController();
    const outcome = transfer(fakeServer(machine, ""), { signal: controller.signal }).catch(
      (error: unknown) => error,
    );
    await vi.waitUntil(() => machine.processes().length > 0, 30_000);
    const home = join(temporary, readdirSync(temporary)[0]!);
    const project = join(home, ".claude", "projects", "transfer");
    const modes = [home, join(project, readdirSync(project)[0]!)].map(
      (path) => statSync(path).mode & 0o777,
    );
    controller.abort();
    expect(modes).toEqual([0o700, 0o600]);
    expect(await outcome).toMatchObject({ code: "aborted" });
    expect(leftBehind()).toEqual([]);
  });
});
