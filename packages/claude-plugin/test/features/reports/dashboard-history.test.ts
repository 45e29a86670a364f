// What the dashboard says of the past: each review's own words, what came of findings, and the cost.
import { at, type CodexReply, lines, Machine, reviewAnswer } from "@codex-cc/testkit";
import { beforeAll, describe, expect, test } from "vitest";
import { chromiumPath } from "../../../../dashboard/test/chromium.ts";
import { usePages } from "../../../../dashboard/test/open-page.ts";

const BRANCH = "feature/a-long-name-for-a-branch";

/** Five real reviews. From the oldest: two adversarial, two of the gate on another branch, and one that fails. */
async function makePage(machine: Machine) {
  const repo = machine.repository({ "pay.ts": lines(), "clean.ts": "" });
  const cli = async (...args: string[]) => (await machine.cli(args, { cwd: repo.root })).stdout;
  const review = async (answer: CodexReply) => {
    machine.codex.queue(answer);
    return JSON.parse(await cli("adversarial-review", "--json"));
  };
  const hookInput = { session_id: "s", cwd: repo.root, stop_hook_active: false };
  const stop = async (answer: CodexReply) => {
    machine.codex.queue(answer);
    await machine.hook("stop", hookInput);
  };
  const inPay = (line: number, title: string, severity: string, more = {}) =>
    at(line, { file: "pay.ts", title, severity, ...more });
  const changes: Record<number, string> = {
    2: "charge()",
    10: "a",
    20: "b",
    30: "c",
    39: "drop()",
  };
  const edit = (more: Record<number, string>) =>
    repo.write({ "pay.ts": lines(Object.assign(changes, more)) });

  edit({});
  repo.write({ "clean.ts": "fine\n" });
  const [twice, first, second, wrong] = (
    await review(
      reviewAnswer([
        inPay(2, "Charged twice", "critical"),
        inPay(10, "First fixed", "high"),
        inPay(20, "Second fixed", "high"),
        inPay(30, "Not a problem", "high"),
      ]),
    )
  ).findings;
  await cli("dismiss", wrong.id, "It is meant");

  edit({ 2: "chargeOnce()" });
  const lowered = inPay(2, "A clumsy name", "low", { same_as: twice.id });
  const kept = [first, second].map(({ id, line_start, title }) =>
    inPay(line_start, title, "high", { same_as: id }),
  );
  await review(reviewAnswer([lowered, ...kept]));

  repo.commit();
  repo.git("checkout", "-b", BRANCH);
  await cli("setup", "--enable-review-gate");
  await machine.hook("session-start", { ...hookInput, source: "startup" });
  edit({ 10: "a fixed", 20: "b fixed" });
  const minor = Array.from({ length: 8 }, (_, index) => inPay(31 + index, `Minor ${index}`, "low"));
  const severe = [lowered, ...minor, inPay(39, "Data is lost", "critical")];
  await stop(reviewAnswer([...severe, inPay(25, "A misreading", "high")]));
  const open: { id: string; title: string }[] = JSON.parse(
    await cli("findings", "--json"),
  ).findings;
  const idOf = (title: string) => open.find((each) => each.title === title)!.id;
  const withdrawn = [{ id: idOf("A misreading"), reason: "The caller checks it." }];
  await stop(reviewAnswer(severe, { withdrawn }));

  repo.write({ "late.ts": "late\n" });
  machine.codex.always({ stream: "cut" });
  await cli("adversarial-review", "--path", "late.ts");
  return cli("reports", "--format", "html");
}

describe.skipIf(!chromiumPath)("the dashboard of a history", () => {
  const openPage = usePages();
  let content: string;
  beforeAll(async () => {
    const machine = await Machine.start({ nativeCodex: true });
    content = await makePage(machine).finally(() => machine.close());
  });
  const open = async (options?: Parameters<typeof openPage>[1]) => {
    const opened = await openPage(content, options);
    const filter = opened.page.getByLabel("File");
    await filter.waitFor();
    return { ...opened, filter, rows: opened.page.locator("#history .review") };
  };

  test("a review keeps its own words and severity when a later one changes them", async () => {
    const { page, texts, rows } = await open();
    await rows.last().locator("summary").click();
    expect((await texts("#history .mentions li"))[0]).toMatch(/^Critical, new Charged twice/);
    const criticals = () => page.locator("#chart tbody td:first-of-type").allTextContents();
    expect(await criticals()).toEqual(["1", "0", "1", "1", "1"]);
    for (const severity of ["High", "Medium", "Low"]) await page.getByLabel(severity).uncheck();
    expect(await criticals()).toEqual(["1", "0", "1", "1", "1"]);
    expect((await texts("#history .gist")).at(-1)).toBe("1 new, 3 filtered out");
  });

  test("a clean file shows the reviews that read it, and a typo that nothing matches", async () => {
    const { texts, filter } = await open();
    await filter.fill("clean.ts");
    expect(await texts("#history .origin")).toEqual([
      expect.stringMatching(/^Adversarial · main/),
      expect.stringMatching(/^Adversarial · main/),
    ]);
    expect((await texts("#overview .card"))[0]).toBe("Open findings\n0");
    expect(await texts("#outstanding")).toEqual([]);
    await filter.fill("claen.ts");
    expect(await texts("main")).toEqual([expect.stringMatching(/^No review or finding matches/)]);
  });

  test.each([
    ["Kind", "gate"],
    ["Branch", BRANCH],
  ])("a row still counts what it resolved under the filter %s", async (label, value) => {
    const { page, texts } = await open();
    await page.getByLabel(label).selectOption(value);
    expect((await texts("#history .gist")).at(-1)).toBe("10 new, 1 still open, 2 resolved");
  });

  test("a review with 13 findings shows them all", async () => {
    const { texts, rows } = await open();
    await rows.nth(2).locator("summary").click();
    const mentions = await texts("#history .mentions li");
    expect(mentions).toHaveLength(13);
    expect(mentions.filter((text) => text.startsWith("High, resolved"))).toHaveLength(2);
  });

  test("a line with only a closed finding says that its file has open ones", async () => {
    const { texts, filter } = await open();
    await filter.fill("pay.ts:30");
    expect(await texts("#dismissed bdi")).toEqual(["Not a problem"]);
    expect(await texts("#other-lines b")).toEqual([
      "This file has 10 open findings on other lines (up to critical).",
    ]);
    expect((await texts("#overview .card"))[0]).toBe("Open findings\n0\n10 more on other lines");
  });

  test("on a phone the warning is whole, and links on the first screen lead to the sections", async () => {
    const { page } = await open({ viewport: { width: 360, height: 640 } });
    const warning = page.locator("#outstanding p");
    expect(await warning.innerText()).toMatch(
      new RegExp(`${BRANCH}, \\d+ \\w+ \\d+, \\d\\d:\\d\\d$`),
    );
    expect(await warning.evaluate((each) => each.scrollHeight - each.clientHeight)).toBe(0);
    const top = async (selector: string) => (await page.locator(selector).boundingBox())!.y;
    expect(await top("nav a[href='#history']")).toBeLessThan(400);
    expect(await top("#history")).toBeGreaterThan(2000);
    await page.getByRole("link", { name: "History" }).click();
    expect(await top("#history")).toBeLessThan(300);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
  });

  test("rows stay open or closed as the filters change, even while they are hidden", async () => {
    const { page, texts, filter, rows } = await open();
    await page.locator("#open summary").first().click();
    await page.locator("#dismissed summary").click();
    await rows.last().locator("summary").click();
    await page.getByText("Show as a table").click();
    const before = await texts("[open] > summary");
    expect(before).toHaveLength(5);
    await filter.fill("nothing");
    await filter.fill("");
    expect(await texts("[open] > summary")).toEqual(before);
  });

  test("an unread file's reason is in plain words", async () => {
    const { texts, rows } = await open();
    await rows.first().locator("summary").click();
    expect(await texts("#history .prose")).toContain(
      "Unread\nlate.ts (Codex gave no usable answer)",
    );
  });

  test("counts what was fixed, dismissed and withdrawn, with blocks, time and tokens", async () => {
    const { page, texts, noise } = await open();
    const time = expect.stringMatching(/^[\d.]+ s$/);
    expect(await texts(".figure")).toEqual(["10", "2", "1", "1", "−1", "1", time, "440"]);
    const rowOf = (kind: string) => texts(`#cost tr:has(th:text-is("${kind}")) td`);
    expect(await rowOf("Gate")).toEqual(["2", "2", "0", "0", "1", time, "200", "80", "20"]);
    expect(await rowOf("All")).toEqual(["5", "2", "2", "1", "1", time, "400", "160", "40"]);
    expect((await texts("#history .verdict")).slice(1, 4)).toEqual([
      "Blocked",
      "Blocked",
      "Needs attention",
    ]);
    await page.locator("#withdrawn summary").click();
    expect(await texts("#withdrawn .prose")).toContain("Withdrawn because: The caller checks it.");
    expect(noise).toEqual([]);
  });
});
