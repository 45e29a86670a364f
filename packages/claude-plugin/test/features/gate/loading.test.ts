// These hooks run on every turn, and loading code is most of what they cost.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { setUp, skipConversationNotice } from "../../setup.ts";
import { setUpGate } from "./setup.ts";

/** The files of the bundle that a silent hook loads, and their size. */
async function loadedBy(event: string, { machine, hook }: Awaited<ReturnType<typeof setUp>>) {
  const folder = machine.folder("spy", {
    "spy.cjs": `process.on("exit", () => require("fs").writeFileSync(__dirname + "/loaded", Object.keys(require.cache).join("\\n")));`,
  });
  const env = { NODE_OPTIONS: `--require ${folder}/spy.cjs` };
  expect(await hook(event, { stop_hook_active: false }, { env })).toBeUndefined();
  const files = readFileSync(join(folder, "loaded"), "utf8")
    .split("\n")
    .filter((file) => file.startsWith(machine.plugin));
  const bytes = files.reduce((sum, file) => sum + readFileSync(file).length, 0);
  return { names: files.map((file) => basename(file)), bytes };
}

test.each(["prompt", "stop"])("with the gate off, a %s loads one small file", async (event) => {
  const { names, bytes } = await loadedBy(event, await setUp());
  expect(names).toEqual(["main.cjs"]);
  expect(bytes).toBeLessThan(17_000);
});

test.each(["prompt", "stop"])(
  "with nothing new, a %s loads the snapshot's code but no dependency",
  async (event) => {
    const world = await setUpGate();
    skipConversationNotice(world.machine);
    const { names, bytes } = await loadedBy(event, world);
    expect(names).toContain("hooks-gate.cjs");
    // It is about 60 kB. zod or simple-git would each add 40 kB or more.
    expect(bytes).toBeLessThan(75_000);
  },
);
