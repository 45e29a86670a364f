// The page's own behaviour. What it makes of real reviews is tested with the plugin's `reports`.
import { createHash } from "node:crypto";
import type { BrowserContextOptions } from "playwright-core";
import { describe, expect, test } from "vitest";
import { type DashboardInput, renderDashboard } from "../src/page.ts";
import { chromiumPath } from "./chromium.ts";
import { usePages } from "./open-page.ts";
import {
  makeFinding,
  makeInput,
  makeReport,
  NOT_REVIEWED,
  sampleHistory,
  track,
} from "./samples.ts";

const leak = makeFinding({
  id: "a2aa2a",
  title: "Leak",
  severity: "critical",
  file: "src/cafe\u0301.ts",
});
const race = makeFinding({ id: "b2bb2b", title: "Race", file: "src/queue.ts" });
const typo = makeFinding({ id: "c2cc2c", title: "Typo", severity: "low", file: "docs/a.md" });
const [first, gate] = [
  makeReport(3, [leak, typo]),
  makeReport(2, [race], { kind: "gate", branch: "queue" }),
];
const few = {
  reports: [gate, first],
  findings: [track(leak, first), track(typo, first), track(race, gate)],
};

describe.skipIf(!chromiumPath)("in Chromium", () => {
  const openPage = usePages();
  const open = async (input: Partial<DashboardInput>, options?: BrowserContextOptions) =>
    openPage(await renderDashboard(makeInput(input)), options);

  test("filters by severity, kind, branch and file from the keyboard", async () => {
    const { page, noise, texts, openTitles } = await open(few);
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await page.getByLabel("Critical").waitFor();
    await page.getByLabel("Critical").press("Space");
    expect(await openTitles()).toEqual(["Race", "Typo"]);
    await press("Space", "Tab", "Tab", "Tab", "Tab", "g");
    expect(await openTitles()).toEqual(["Race"]);
    await press("Home", "Tab", "m");
    expect(await openTitles()).toEqual(["Leak", "Typo"]);
    await press("Tab");
    await page.keyboard.type("CAF\u00C9");
    await press("Enter");
    expect(await openTitles()).toEqual(["Leak"]);
    await page.keyboard.type("x");
    expect(await texts("main")).toEqual([expect.stringMatching(/^No review or finding matches/)]);
    await press("Tab", "Enter");
    await expect.poll(openTitles, { timeout: 30_000 }).toHaveLength(3);
    expect(noise).toEqual([]);
  });

  test("keeps markup and invisible characters in every field as visible text, drawn again too", async () => {
    const text = `"'></script></title><img src=x>&amp;\u202E\u001B\0`;
    const shown = `"'></script></title><img src=x>&amp;<U+202E><U+001B><U+0000>`;
    const finding = makeFinding({
      id: text,
      title: text,
      body: text,
      file: text,
      excerpt: text,
      recommendation: text,
    });
    const target = { ...first.target, unseen: [text] };
    const fields = { id: text, branch: text, summary: text, next_steps: [text], target };
    const reports = [
      makeReport(1, [], { ...fields, verdict: "not-reviewed", raw_text: text }),
      makeReport(2, [finding], fields),
    ];
    const findings = [track(finding, reports[1]!)];
    const { page, noise, texts } = await open({
      repository: text,
      warnings: [text],
      reports,
      findings,
    });

    expect(await page.title()).toBe(`Codex reviews: ${shown}`);
    const expectText = async () => {
      expect(
        await texts(":is(h1, #warnings li, #open :is(bdi, .location, .excerpt, .prose))"),
      ).toEqual([shown, shown, shown, `${shown}:3`, shown, shown, `Recommendation. ${shown}`]);
      expect(await page.locator("img, script").count()).toBe(2);
      expect(await page.content()).not.toContain("\u202E");
    };
    await expectText();
    await page.getByLabel("Branch").selectOption({ index: 1 });
    await page.getByLabel("File").fill("<img");
    await expectText();
    expect(noise).toEqual([]);
  });

  test("its policy stops any script but its own", async () => {
    const { page } = await open(few);
    await page.evaluate(`document.body.append(
      Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }))`);
    expect(await page.title()).toBe("Codex reviews: sample-shop");
  });

  test("lists a finding that only a report knows once, with its numbered lines", async () => {
    const finding = makeFinding({ line_start: 9, line_end: 40, excerpt: "a\r\n\r\n  b\r" });
    const { page } = await open({ reports: [makeReport(1, [finding]), makeReport(2, [finding])] });
    const lines = await page
      .locator("#untracked .excerpt > *")
      .evaluateAll((rows) => rows.map((row) => [row.dataset.line, row.textContent]));
    expect(lines).toEqual([
      ["9", "a"],
      ["10", ""],
      ["11", "  b"],
      [undefined, "Continues to line 40"],
    ]);
  });

  test("a warning stays until a binding review has covered its files", async () => {
    const of = (path: string) => ({
      coverage: [{ path, state: "reviewed" as const, reason: null }],
    });
    const objection = makeReport(9, [], { ...of("a"), verdict: "needs-attention" });
    const reports = [
      makeReport(2, [], { ...of("a"), binding: false }),
      makeReport(3, [], of("b")),
      objection,
    ];
    const hasWarning = async () =>
      (await renderDashboard(makeInput({ reports }))).includes('</nav>\n<div class="notice"');
    expect(await hasWarning()).toBe(true);
    reports.unshift(makeReport(1, [], of("a")));
    expect(await hasWarning()).toBe(false);
  });

  test("does not show zero open findings when no review completed", async () => {
    const { texts } = await open({ reports: [makeReport(1, [], NOT_REVIEWED)] });
    expect(await texts(".figure")).toEqual(["–", "0", "0", "0", "–", "1", "–", "–"]);
  });

  test("with no readable report, shows the warnings and how to begin", async () => {
    const { noise, texts } = await open({ warnings: ["a.json is damaged."] });
    expect(await texts(":is(li, h2)")).toEqual(["a.json is damaged.", "No reviews to show yet"]);
    expect(noise).toEqual([]);
  });

  test("a thousand reviews take 1.5 MB and 5,000 elements at most, even in words that do not compress", async () => {
    let words = 0;
    const noiseOf = () => createHash("sha512").update(String(words++)).digest("base64");
    const history = sampleHistory(1000, (finding) => ({
      ...finding,
      body: Array.from({ length: 6 }, noiseOf).join(" "),
      excerpt: Array.from({ length: 20 }, noiseOf).join("\n"),
    }));
    const content = await renderDashboard(history);
    expect(Buffer.byteLength(content)).toBeLessThanOrEqual(1_500_000);

    const viewport = { width: 340, height: 700 };
    const { page, noise, texts } = await openPage(content, { viewport });
    await page.getByLabel("File").waitFor();
    expect(await page.locator("*").count()).toBeLessThanOrEqual(5000);
    expect(await texts("#history .count")).toEqual(["1,000"]);
    expect((await texts("#open .prose"))[0]).toHaveLength(533);
    const rows = page.locator("#history .review");
    expect(await rows.count()).toBe(20);
    await page.locator("#history button").press("Enter");
    expect(await rows.count()).toBe(40);
    expect(await rows.nth(20).locator(":focus").count()).toBe(1);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(viewport.width);
    expect(noise).toEqual([]);
  });

  test("a review's findings are all within reach, and stay so when a filter changes", async () => {
    const many = Array.from({ length: 45 }, (_, at) =>
      makeFinding({ id: `f${at}`, title: `N${at}` }),
    );
    const report = makeReport(1, many);
    const { page, texts } = await open({
      reports: [report],
      findings: many.map((each) => track(each, report)),
    });
    await page.getByLabel("File").waitFor();
    await page.locator("#history summary").click();
    for (const left of [25, 5]) await page.locator("#history").getByText(`(${left} left)`).click();
    expect(await texts("#history :focus bdi")).toEqual(["N40"]);
    await page.locator("#open button").click();
    await page.locator("#open summary", { hasText: "N33" }).click();
    await page.getByLabel("Low").uncheck();
    expect(await texts("#history .mentions bdi")).toEqual(many.map(({ title }) => title));
    expect(await texts("#open [open] bdi")).toEqual(["N0", "N1", "N2", "N33"]);
  });

  test("a failed review that names no files is shown for a known file, and not for a typo", async () => {
    const reports = [makeReport(1, [], { ...NOT_REVIEWED, coverage: null }), ...few.reports];
    const { page, texts } = await open({ ...few, reports });
    await page.getByLabel("File").fill("queue.ts");
    expect(await texts("#history .verdict")).toEqual(["Not reviewed", "Needs attention"]);
    await page.getByLabel("File").fill("qeueu.ts");
    expect(await texts("main")).toEqual([expect.stringMatching(/^No review or finding matches/)]);
  });

  test("an approval that held Claude back is not shown as one", async () => {
    const { texts } = await open({
      reports: [makeReport(1, [], { kind: "gate", blocked: true, blocked_for: "later-edits" })],
    });
    expect(await texts("#history :is(.verdict:not(.good), .gist)")).toEqual([
      "Blocked",
      "Files changed during the review",
    ]);
  });

  test("blocks are counted only where reports say, and each has a row that says so", async () => {
    const failure = makeReport(1, [], { ...NOT_REVIEWED, kind: "gate", blocked: true });
    const { texts } = await open({ ...few, reports: [failure, ...few.reports] });
    expect(await texts("#cost td:nth-of-type(2)")).toEqual(["–", "1", "1"]);
    expect((await texts("#history summary"))[0]).toMatch(/Blocked\nNot reviewed\. Codex ran no/);
  });

  test("a page of some reviews has the findings that they left open, as those were worded then", async () => {
    const later = makeReport(1, [{ ...leak, title: "Reworded" }]);
    const between = makeReport(2, [], { kind: "gate", still_open: [leak.id!], resolved: [] });
    const { page, texts, openTitles } = await open({
      reports: [later, between, first],
      shown: new Set([between.id]),
      findings: [track({ ...leak, title: "Reworded" }, first), track(typo, first)],
    });
    expect(await openTitles()).toEqual(["Reworded"]);
    expect(await page.locator(".mentions bdi").allTextContents()).toEqual(["Leak"]);
    expect(await texts("#cost tbody th")).toEqual(["Adversarial", "Gate", "All"]);
    expect((await texts("header"))[0]).toContain("Only the chosen reviews");
  });

  test("a finding is found by the name that its file had, and opens when a filter brings it to the top", async () => {
    const others = ["x", "y", "z"].map((id) => track({ ...leak, id }, first));
    const findings = [...others, track({ ...typo, file: "docs/renamed.md" }, first)];
    const { page, texts } = await open({ reports: [first], findings });
    await page.getByLabel("File").fill("docs/a.md");
    expect(await texts("#open [open] .location")).toEqual(["docs/renamed.md:3"]);
  });

  test("a dismissal from another clone is given no confidence", async () => {
    const shared = { ...track({ ...race, body: "" }, gate), status: "dismissed" as const };
    const { page } = await open({ findings: [shared] });
    expect(await page.locator("#dismissed .detail").textContent()).toMatch(/another clone\.\s*$/);
  });

  test("reads without JavaScript", async () => {
    const { page, openTitles } = await open(few, { javaScriptEnabled: false });
    expect(await openTitles()).toEqual(["Leak", "Race", "Typo"]);
    expect(await page.locator("#filters").isVisible()).toBe(false);
  });
});
