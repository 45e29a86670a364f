// The Stop hook runs on every stop, and loading code is most of what it costs.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { setUp } from "../../setup.ts";
import { setUpGate } from "./setup.ts";

/** The files of the bundle that a silent stop loads, and their size. */
async function loadedByStop({ machine, hook }: Awaited<ReturnType<typeof setUp>>) {
  const folder = machine.folder("spy", {
    "spy.cjs": `process.on("exit", () => require("fs").writeFileSync(__dirname + "/loaded", Object.keys(require.cache).join("\\n")));`,
  });
  const env = { NODE_OPTIONS: `--require ${folder}/spy.cjs` };
  expect(await hook("stop", { stop_hook_active: false }, { env })).toBeUndefined();
  const files = readFileSync(join(folder, "loaded"), "utf8")
    .split("\n")
    .filter((file) => file.startsWith(machine.plugin));
  const bytes = files.reduce((sum, file) => sum + readFileSync(file).length, 0);
  return { names: files.map((file) => basename(file)), bytes };
}

test("with the gate off, a stop loads one small file", async () => {
  const { names, bytes } = await loadedByStop(await setUp());
  expect(names).toEqual(["main.cjs"]);
  expect(bytes).toBeLessThan(10_000);
});

test("with nothing new, a stop loads the snapshot's code but no dependency", async () => {
  const { names, bytes } = await loadedByStop(await setUpGate());
  expect(names).toContain("hooks-stop.cjs");
  // It is about 40 kB. zod or simple-git would each add at least as much again.
  expect(bytes).toBeLessThan(60_000);
});
