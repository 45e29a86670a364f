import { expect, test, vi } from "vitest";
import { candidates } from "../src/process/locate.ts";
import { runTask } from "../src/index.ts";
import { EMIT, failureOf, setUp, THREAD } from "./setup.ts";

test.each(["read-only", "danger-full-access"] as const)(
  "an abort ends Codex and its command under %s",
  async (sandbox) => {
    const { machine, model, task } = await setUp({ nativeCodex: false });
    model.queue({ run: "sleep 300" });
    const controller = new AbortController();
    const failure = failureOf(runTask({ ...task, sandbox, signal: controller.signal }));
    await vi.waitUntil(
      () => machine.processes().some(({ command }) => command === "sleep 300"),
      60_000,
    );
    controller.abort();
    expect(await failure).toMatchObject({ code: "aborted", threadId: expect.any(String) });
    await expect.poll(() => machine.processes()).toEqual([]);
  },
);

test("a timeout ends a Codex that ignores signals, and its child in another session", async () => {
  const { machine, withFake } = await setUp();
  const options = withFake(`${EMIT}
    process.on("SIGINT", () => {}).on("SIGTERM", () => {});
    require("child_process").spawn("sleep", ["300"], { detached: true, stdio: "inherit" });
    start(); setInterval(() => {}, 1000);`);
  const error = await failureOf(runTask({ ...options, timeoutMs: 4000 }));
  expect(error).toMatchObject({ code: "timeout", threadId: THREAD });
  expect(machine.processes()).toEqual([]);
});

test("a child left behind neither survives nor holds the run open", async () => {
  const { machine, withFake } = await setUp();
  const options = withFake(`${EMIT}
    require("child_process").spawn("sleep", ["300"], { stdio: "inherit" }).unref();
    start(); say("Done"); complete();`);
  expect((await runTask(options)).message).toBe("Done");
  expect(machine.processes()).toEqual([]);
});

test("an aborted signal starts nothing", async () => {
  const { model, task } = await setUp();
  expect((await failureOf(runTask({ ...task, signal: AbortSignal.abort() }))).code).toBe("aborted");
  expect(model.requests).toEqual([]);
});

test("the search skips relative PATH entries, and on Windows looks for shims", () => {
  expect(candidates("codex", { PATH: ".:/bin::tools" }, "linux")).toEqual(["/bin/codex"]);
  expect(candidates("codex", { Path: "/npm" }, "win32")).toEqual([
    "/npm/codex.exe",
    "/npm/codex.cmd",
    "/npm/codex.bat",
  ]);
});
