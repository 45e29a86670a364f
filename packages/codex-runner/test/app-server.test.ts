import { expect, test } from "vitest";
import { openAppServer } from "../src/index.ts";
import { failureOf, setUp } from "./setup.ts";

test("answers requests, delivers notifications and leaves no process", async () => {
  const { machine, run } = await setUp({ nativeCodex: false });
  const server = await openAppServer(run);
  expect(server).toMatchObject({ version: "0.177.3", codexHome: machine.codexHome });
  const started = server.notification("thread/started");
  const reply: any = await server.request("thread/start", { ephemeral: true });
  expect(await started).toMatchObject({ thread: { id: reply.thread.id } });
  expect((await failureOf(server.request("no/such", {}))).code).toBe("unsupported");

  const never = server.notification("never");
  await server.close();
  expect((await failureOf(never)).code).toBe("failed");
  expect(machine.processes()).toEqual([]);
});

test("a server that dies gives its last words", async () => {
  const { withFake } = await setUp();
  const error = await failureOf(
    openAppServer(withFake('console.error("Error: no disk"); process.exit(3)')),
  );
  expect(error.message).toBe(
    "Codex's app server ended (exit code 3) before it answered. Error: no disk",
  );
});

test("a server that hangs is ended at the deadline", async () => {
  const { machine, withFake } = await setUp();
  const options = { ...withFake("setInterval(() => {}, 1000)"), timeoutMs: 500 };
  expect((await failureOf(openAppServer(options))).code).toBe("timeout");
  expect(machine.processes()).toEqual([]);
});
