import { fileURLToPath } from "node:url";
import { findProgram } from "@codex-cc/testkit";
import { chromium } from "playwright-core";
import { build } from "rolldown";
import { expect, onTestFinished, test } from "vitest";
import { report } from "./examples.ts";

const executablePath = findProgram("chromium");

async function bundle() {
  const { output } = await build({
    input: fileURLToPath(new URL("../src/index.ts", import.meta.url)),
    platform: "browser",
    output: { format: "iife", name: "reviewSchema" },
    write: false,
  });
  return output[0];
}

test("bundles for a browser with nothing left to import", async () => {
  expect((await bundle()).imports).toEqual([]);
});

test.skipIf(!executablePath)(
  "parses a report and makes the same fingerprints in Chromium",
  async () => {
    const browser = await chromium.launch({
      executablePath,
      args: ["--disable-gpu", "--disable-quic"],
    });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.addScriptTag({ content: (await bundle()).code });

    const result = await page.evaluate((json) => {
      const library = (globalThis as any).reviewSchema;
      const parsed = library.parseReport(json);
      return { parsed, findings: library.fingerprintFindings(parsed.findings) };
    }, JSON.stringify(report()));

    expect(result).toEqual({ parsed: report(), findings: report().findings });
  },
);
