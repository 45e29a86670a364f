import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Report } from "@codex-cc/review-schema";
import { useScratch } from "@codex-cc/testkit/vitest";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { type DashboardInput, renderDashboard } from "../src/page.ts";
import { chromiumPath, launchChromium } from "./chromium.ts";
import { makeFinding, makeReport, NOT_REVIEWED, NOW, sampleReports } from "./samples.ts";

const leak = makeFinding({ title: "Leak", severity: "critical", file: "src/cafe\u0301.ts" });
const race = makeFinding({ title: "Race", file: "src/queue.ts" });
const typo = makeFinding({ title: "Typo", severity: "low", file: "docs/a.md" });
const usage = { input_tokens: 1000, cached_input_tokens: 400, output_tokens: 50 };
const few: Report[] = [
  makeReport(1, [typo, leak], { usage }),
  makeReport(2, [race], { kind: "gate", branch: "queue", usage }),
  makeReport(3, [], NOT_REVIEWED),
  makeReport(4, [race, typo]),
];

const texts = async (page: Page, selector: string) =>
  (await page.locator(`${selector}:visible`).allInnerTexts()).map((text) => text.trim());
const openTitles = (page: Page) => texts(page, "#open .title bdi");

describe.skipIf(!chromiumPath)("in Chromium", () => {
  let browser: Browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());

  /** Opens the page from a file. `noise` gathers its console messages, errors and requests. */
  async function open(input: Partial<DashboardInput>, options?: BrowserContextOptions) {
    const file = join(useScratch(), "page.html");
    const defaults = { repository: "shop", reports: [], warnings: [], generatedAt: NOW };
    writeFileSync(file, await renderDashboard({ ...defaults, ...input }));
    const url = pathToFileURL(file).href;
    const page = await browser.newPage(options);
    onTestFinished(() => page.close());
    const noise: string[] = [];
    page.on("console", (message) => noise.push(message.text()));
    page.on("pageerror", (error) => noise.push(error.message));
    page.on("request", (request) => request.url() !== url && noise.push(request.url()));
    await page.goto(url);
    return { page, noise };
  }

  test("shows what is open, what changed, what failed and what it cost", async () => {
    const { page, noise } = await open({ reports: few });
    expect(await texts(page, ".figure")).toEqual(["3", "2", "1", "2.1K"]);
    expect(await openTitles(page)).toEqual(["Leak", "Race", "Typo"]);
    expect(await texts(page, "#history .gist")).toEqual([
      "1 new, 1 persisting, 1 no longer reported",
      "1 found, not compared",
      NOT_REVIEWED.summary,
      "2 found, not compared",
    ]);
    await page.locator("#incomplete summary").click();
    expect(await texts(page, "#incomplete .prose")).toContain(NOT_REVIEWED.raw_text);
    expect(await texts(page, "#usage tr:last-child td")).toEqual(["4", "2", "2,000", "800", "100"]);
    expect(noise).toEqual([]);
  });

  test("filters by severity, kind, branch and file from the keyboard", async () => {
    const { page, noise } = await open({ reports: few });
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await page.getByLabel("Critical").focus();
    await press("Space");
    expect(await openTitles(page)).toEqual(["Race", "Typo"]);
    await press("Space", "Tab", "Tab", "Tab", "Tab", "g");
    expect(await openTitles(page)).toEqual(["Race"]);
    await press("Home", "Tab", "m");
    expect(await openTitles(page)).toEqual(["Leak", "Typo"]);
    await press("Tab");
    await page.keyboard.type("CAF\u00C9");
    await press("Enter");
    expect(await openTitles(page)).toEqual(["Leak"]);
    expect(await texts(page, ".count")).toEqual(["1 of 3", "0 of 1", "1 of 4"]);
    await page.keyboard.type("x");
    expect(await texts(page, "#open .empty")).toEqual(["Nothing here matches the filters."]);
    await press("Tab", "Enter");
    await expect.poll(() => openTitles(page), { timeout: 30_000 }).toHaveLength(3);
    expect(noise).toEqual([]);
  });

  test("keeps markup and invisible characters in every field as visible text", async () => {
    const text = `"'></script></title><img src=x>&amp;\u202E\u001B\0`;
    const shown = `"'></script></title><img src=x>&amp;<U+202E><U+001B><U+0000>`;
    const finding = makeFinding({
      title: text,
      body: text,
      file: text,
      excerpt: text,
      recommendation: text,
    });
    const target = { ...few[0]!.target, unseen: [text] };
    const fields = { id: text, branch: text, summary: text, next_steps: [text], target };
    const reports = [
      makeReport(1, [], { ...fields, verdict: "not-reviewed", raw_text: text }),
      makeReport(2, [finding], fields),
    ];
    const { page, noise } = await open({ repository: text, warnings: [text], reports });

    expect(await page.title()).toBe(`Codex reviews: ${shown}`);
    expect(await texts(page, ":is(h1, #warnings li, #open :is(bdi, code, .prose))")).toEqual([
      shown,
      shown,
      shown,
      `${shown}:3`,
      shown,
      shown,
      `Recommendation. ${shown}`,
    ]);
    await page.getByLabel("Branch").selectOption({ index: 1 });
    await page.getByLabel("File").fill("<img");
    expect(await openTitles(page)).toEqual([shown]);
    expect(await page.locator("img, script").count()).toBe(1);
    expect(await page.content()).not.toContain("\u202E");
    expect(noise).toEqual([]);
  });

  test("its policy stops any script but its own", async () => {
    const { page } = await open({ reports: few });
    await page.evaluate(`document.body.append(
      Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }))`);
    expect(await page.title()).toBe("Codex reviews: shop");
  });

  test("numbers an excerpt's lines, and says when there are more", async () => {
    const finding = makeFinding({ line_start: 9, line_end: 40, excerpt: "a\r\n\r\n  b\r" });
    const { page } = await open({ reports: [makeReport(1, [finding])] });
    const lines = await page
      .locator("#open .excerpt > *")
      .evaluateAll((rows) => rows.map((row) => [row.dataset.line, row.textContent]));
    expect(lines).toEqual([
      ["9", "a"],
      ["10", ""],
      ["11", "  b"],
      [undefined, "Continues to line 40"],
    ]);
  });

  test("does not show zero open findings when no review completed", async () => {
    const { page } = await open({ reports: [makeReport(1, [], NOT_REVIEWED)] });
    expect(await texts(page, ".figure")).toEqual(["–", "–", "1", "–"]);
  });

  test("with no readable report, shows the warnings and how to begin", async () => {
    const { page, noise } = await open({ warnings: ["a.json is damaged."] });
    expect(await texts(page, ":is(li, h2)")).toEqual([
      "a.json is damaged.",
      "No reviews to show yet",
    ]);
    expect(noise).toEqual([]);
  });

  test("fits a thousand reports on a phone, a page at a time", async () => {
    const viewport = { width: 340, height: 700 };
    const { page, noise } = await open({ reports: sampleReports(1000) }, { viewport });
    const rows = page.locator("#history .review:not([hidden])");
    expect(await rows.count()).toBe(20);
    await page.locator("#history button").press("Enter");
    expect(await rows.count()).toBe(40);
    expect(await rows.nth(20).locator(":focus").count()).toBe(1);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(viewport.width);
    expect(noise).toEqual([]);
  });

  test("reads without JavaScript", async () => {
    const { page } = await open({ reports: few }, { javaScriptEnabled: false });
    expect(await openTitles(page)).toEqual(["Leak", "Race", "Typo"]);
    expect(await page.locator("#filters").isVisible()).toBe(false);
  });
});
