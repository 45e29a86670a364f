import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { at, type CodexReply, lines, Machine, reviewAnswer } from "@codex-cc/testkit";
import { beforeAll, describe, expect, test } from "vitest";
import { chromiumPath } from "../../../../dashboard/test/chromium.ts";
import { usePages } from "../../../../dashboard/test/open-page.ts";

/** Has the executable review one repository nine times, and returns its page at three points. */
async function makePages(machine: Machine) {
  const repo = machine.repository({ "src/pay.ts": lines(), "README.md": "Hello\n" }, "home/shop");
  const cli = async (...args: string[]) => (await machine.cli(args, { cwd: repo.root })).stdout;
  const review = async (answer: CodexReply) => {
    machine.codex.queue(answer);
    return JSON.parse(await cli("adversarial-review", "--json"));
  };
  const inPay = (line: number, more: object) => at(line, { file: "src/pay.ts", ...more });
  const page = () => cli("reports", "--format", "html");

  repo.write({ "src/pay.ts": lines({ 12: "charge()", 30: "teh" }) });
  const body = `See ${repo.path("src/pay.ts")} and ${machine.env.HOME}/notes.`;
  const critical = inPay(12, { title: "Charged twice", severity: "critical", line_end: 14, body });
  const low = inPay(30, { title: "A typo", severity: "low" });
  const [{ id }, typo] = (await review(reviewAnswer([critical, low]))).findings;
  const repeats = [
    { ...critical, line_end: 13 },
    { ...low, same_as: typo.id },
  ];
  await review(reviewAnswer([...repeats, inPay(12, { title: "No receipt" })]));
  repo.commit();
  repo.write({ "README.md": "Hello again\n", "logo.png": "\0" });
  await review(reviewAnswer());
  const afterReadme = await page();

  repo.commit();
  await cli("setup", "--enable-review-gate");
  for (const text of ["one", "two", "three"]) {
    repo.write({ [text === "three" ? "more.md" : "README.md"]: `${text}\n` });
    machine.codex.queue(reviewAnswer());
    await machine.hook("stop", { session_id: "s", cwd: repo.root, stop_hook_active: false });
  }
  const afterGate = await page();

  repo.commit();
  repo.git("checkout", "-b", "side");
  repo.write({ "side.txt": "new\n" });
  await review(reviewAnswer([{ file: "side.txt", title: "On the side", severity: "medium" }]));
  repo.commit();
  repo.write({ "last.txt": "new\n" });
  await review({ stream: "cut" });
  const summary = "The design is unsound.";
  const last = await review(reviewAnswer([], { verdict: "needs-attention", summary }));

  // The scripted model reports 100 tokens a run, and this needs a number that is wide.
  const [folder] = readdirSync(join(machine.stateHome, "reports"));
  const file = join(machine.stateHome, "reports", folder!, `${last.id}.json`);
  writeFileSync(
    file,
    readFileSync(file, "utf8").replace('"input_tokens":100', '"input_tokens":38797'),
  );
  writeFileSync(file.replace(last.id, "damaged"), "{");
  return { id, lastId: last.id, root: machine.root, afterReadme, afterGate, final: await page() };
}

describe.skipIf(!chromiumPath)("the dashboard of real reviews", () => {
  const open = usePages();
  let made: Awaited<ReturnType<typeof makePages>>;
  beforeAll(async () => {
    const machine = await Machine.start({ nativeCodex: true });
    made = await makePages(machine).finally(() => machine.close());
  });

  test("a critical stays open after a review that approves only a README", async () => {
    const { texts, openTitles } = await open(made.afterReadme);
    expect((await texts("#history .verdict"))[0]).toBe("Approved");
    expect(await openTitles()).toContain("Charged twice");
    expect((await texts("#overview .key"))[0]).toBe("1 critical");
  });

  test("different problems on one line are both listed, each under its own review", async () => {
    const { page, openTitles } = await open(made.afterReadme);
    expect(await openTitles()).toEqual(["Charged twice", "No receipt", "A typo"]);
    const oldest = page.locator("#history .review").last();
    expect(await oldest.locator(".mentions bdi").allTextContents()).toEqual([
      "Charged twice",
      "A typo",
    ]);
  });

  test("a repeat on lines 12-13 of a finding on 12-14 is still open", async () => {
    const { texts } = await open(made.afterReadme);
    expect(await texts("#history .gist")).toEqual(["No findings", "1 new, 2 still open", "2 new"]);
    expect(await texts("#resolved")).toEqual([]);
  });

  test("needs-attention with no findings is a warning near the top, with its summary", async () => {
    const { page, texts } = await open(made.final);
    expect((await texts("#outstanding p"))[0]).toMatch(/^Needs attention.*The design is unsound\./);
    expect((await page.locator("#outstanding").boundingBox())!.y).toBeLessThan(300);
    expect(await page.locator("#history .verdict").first().getAttribute("class")).toContain("warn");
    expect(await page.locator("#chart .clean").count()).toBe(0);
  });

  test("the trend is flat over three gate approvals that fix nothing", async () => {
    const { texts } = await open(made.afterGate);
    expect((await texts("#overview .card"))[4]).toBe(
      "Trend\nFlat\nNo change from 3 open, 3 reviews ago",
    );
  });

  test("every number follows the branch and the severity", async () => {
    const { page, texts, noise } = await open(made.final);
    const numbers = async () => ({
      tiles: (await texts(".figure")).filter((text) => !text.endsWith(" s")),
      chart: (await page.locator("#chart g title").allTextContents())
        .map((text) => /(\d+) open/.exec(text)![1])
        .join(""),
      counts: await texts(".count"),
      tally: (await texts("#history .gist")).at(-1),
      reviews: (await texts("#cost tr:last-child td"))[0],
    });
    expect(await numbers()).toEqual({
      tiles: ["4", "0", "0", "0", "+1", "1", "39,577"],
      chart: "233333444",
      counts: ["4", "1", "9"],
      tally: "2 new",
      reviews: "9",
    });
    await page.getByLabel("Branch").selectOption("main");
    await page.getByLabel("Low").uncheck();
    expect(await numbers()).toEqual({
      tiles: ["2", "0", "0", "0", "Flat", "0", "660"],
      chart: "122222",
      counts: ["2", "6"],
      tally: "1 new, 1 filtered out",
      reviews: "6",
    });
    expect((await texts("#overview .card"))[7]).toContain("whatever the severity");
    expect(noise).toEqual([]);
  });

  test("failed reviews stay when Low is unticked", async () => {
    const { page, texts, openTitles } = await open(made.final);
    await page.getByLabel("Low").uncheck();
    expect(await openTitles()).not.toContain("A typo");
    expect(await texts("#incomplete .verdict")).toEqual(["Not reviewed"]);
    expect(await texts("#history .verdict")).toContain("Not reviewed");
  });

  test("an approval with skipped files shows its coverage", async () => {
    const { texts } = await open(made.afterGate);
    expect((await texts("#history .coverage")).slice(0, 4)).toEqual([
      "1 file reviewed, 1 covered earlier",
      "1 file reviewed",
      "1 file reviewed",
      "1 file reviewed, 1 skipped",
    ]);
    expect(await texts("#history .verdict.good")).toHaveLength(3);
  });

  test("at 390 px, numbers are whole and the first finding is on the first screen", async () => {
    const { page, texts } = await open(made.final, { viewport: { width: 390, height: 700 } });
    const title = (await page.locator("#open .title").first().boundingBox())!;
    expect(title.y + title.height).toBeLessThan(700);
    expect(await texts("#cost td")).toContain("39,497");
    const clipped = await page
      .locator("td:visible, .figure")
      .evaluateAll(
        (all) =>
          all.filter(
            (each) =>
              each.scrollWidth > each.clientWidth || each.getBoundingClientRect().right > 390,
          ).length,
      );
    expect(clipped).toBe(0);
  });

  test("rows show their branch and id, and the file filter takes a pasted path:line", async () => {
    const { page, texts, openTitles } = await open(made.final);
    expect((await texts("#open .origin"))[0]).toBe(`${made.id} · main`);
    expect((await texts("#history .origin"))[0]).toBe(`Adversarial · side · ${made.lastId}`);
    for (const [pasted, titles] of [
      ["src/pay.ts:30", ["A typo"]],
      [" C:\\shop\\src\\pay.ts:13:7", ["Charged twice"]],
      ["./src/pay.ts:99", ["Charged twice", "No receipt", "A typo"]],
      [made.id, ["Charged twice"]],
    ] as const) {
      await page.getByLabel("File").fill(pasted);
      expect(await openTitles()).toEqual(titles);
    }
  });

  test("no path of the home, the checkout or the state is in the page or its data", () => {
    const packed = /id="data"[^>]*>([^<]*)/.exec(made.final)![1]!;
    for (const text of [made.final, gunzipSync(Buffer.from(packed, "base64")).toString()]) {
      expect(text).not.toContain(made.root);
      expect(text).toContain("See ./src/pay.ts and ~/notes.");
    }
    expect(made.final).toContain("damaged.json is damaged");
  });
});
