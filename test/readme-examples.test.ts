import { symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { checkout } from "@codex-cc/testkit";
import { useMachine } from "@codex-cc/testkit/vitest";
import { expect, test } from "vitest";
import { EXAMPLE_OUTPUT, LIBRARIES, runExample } from "../scripts/readme-example.ts";

const tsx = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;

test.each(LIBRARIES)("the example in the README of %s works as written", async (library) => {
  const machine = await useMachine();
  const scope = machine.folder("consumer/node_modules/@codex-cc");
  symlinkSync(join(checkout, "packages", library), join(scope, library), "junction");
  const fromSource = ["--conditions=@codex-cc/source", "--import", tsx];
  expect(await runExample(machine, library, machine.folder("consumer"), fromSource)).toMatch(
    EXAMPLE_OUTPUT[library],
  );
});
