import {
  type Finding,
  fingerprintFindings,
  type Report,
  type ReportFinding,
} from "@codex-cc/review-schema";
import type { FindingWithStatus } from "../src/data/findings.ts";
import type { DashboardInput } from "../src/page.ts";

type Draft = Omit<ReportFinding, "fingerprint">;

const NOW = new Date("2026-06-30T16:00:00Z");

export function makeFinding(fields: Partial<Draft> = {}): Draft {
  return {
    severity: "high",
    title: "A problem",
    body: "It goes wrong.",
    file: "src/a.ts",
    line_start: 3,
    line_end: 3,
    confidence: 0.8,
    recommendation: "",
    grounded: true,
    excerpt: `// ${fields.title}`,
    ...fields,
  };
}

/** A completed review made `hoursAgo` before `NOW`. */
export function makeReport(
  hoursAgo: number,
  drafts: Draft[],
  fields: Partial<Report> = {},
): Report {
  return {
    schema_version: 1,
    id: `sample-${Math.round(hoursAgo * 60)}`,
    created_at: new Date(NOW.getTime() - hoursAgo * 3_600_000).toISOString(),
    kind: "adversarial",
    repository: "sample-shop",
    branch: "main",
    target: { kind: "uncommitted", base: null, head: null, files: 4, unseen: [] },
    thread_id: null,
    usage: null,
    verdict: drafts.length > 0 ? "needs-attention" : "approve",
    summary: drafts.length > 0 ? "Not ready to ship." : "Nothing should stop this change.",
    findings: fingerprintFindings(drafts),
    next_steps: [],
    ...fields,
  };
}

export const NOT_REVIEWED: Partial<Report> = {
  verdict: "not-reviewed",
  summary: "Codex ran no command that read the change.",
  raw_text: "I could not start a shell, but the change is probably fine.",
};

export function makeInput(fields: Partial<DashboardInput>): DashboardInput {
  const empty = { reports: [], findings: [], warnings: [], privateFolders: {} };
  return { repository: "sample-shop", generatedAt: NOW, ...empty, ...fields };
}

/** An open finding that `report` was the first to give. */
export function track(finding: Draft, { created_at: at, branch }: Report): FindingWithStatus {
  const history = [{ at, status: "open" as const }];
  const state = { status: "open", lines_changed: false, dismissal_reason: null } as const;
  return { id: "", ...finding, ...state, withdrawal_reason: null, branch, history };
}

/** Invented reviews of an invented shop, and what became of their findings. Seeded. */
export function sampleHistory(count: number, reword = (finding: Draft) => finding): DashboardInput {
  let state = 11;
  const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  const letter = () => "abcdefghjkmnpqrstuvwxyz"[Math.floor(random() * 23)];
  const digit = () => 2 + Math.floor(random() * 8);
  const reports: Report[] = [];
  const findings: FindingWithStatus[] = [];
  let open: FindingWithStatus[] = [];

  for (let age = count - 1; age >= 0; age--) {
    const hasFailed = age % 13 === 6;
    const closed = open.filter(() => !hasFailed && random() < 0.3);
    open = open.filter((finding) => !closed.includes(finding));
    const added = PROBLEMS.filter(({ file }, index) => {
      const chance = age === 0 && index % 3 === 0 ? 1 : 0.06 + (0.6 * age) / count;
      return !hasFailed && random() < chance && !open.some((each) => each.file === file);
    }).map((draft) => ({
      ...reword(draft),
      id: `${letter()}${digit()}${letter()}${letter()}${digit()}${letter()}`,
    }));
    const input = Math.round(20_000 + random() * 60_000);
    const dismissed = closed.filter(() => random() < 0.15);
    const report = makeReport(1 + age * 7 + random() * 3, added, {
      kind: (["adversarial", "gate", "review", "gate"] as const)[age % 4] ?? "gate",
      branch: age < 60 ? "checkout-retries" : `feature/step-${Math.floor(age / 60)}`,
      usage: { input_tokens: input, cached_input_tokens: input >> 1, output_tokens: input >> 5 },
      duration_ms: input,
      model: "sample-model",
      ...(age % 2 === 1 && { blocked: added.some(({ severity }) => severity !== "low") }),
      coverage: PROBLEMS.map(({ file: path }) => {
        return {
          path,
          state: hasFailed ? "unread" : "reviewed",
          reason: hasFailed ? "part-failed" : null,
        };
      }),
      still_open: open.map(({ id }) => id),
      resolved: closed.filter((each) => !dismissed.includes(each)).map(({ id }) => id),
      ...(hasFailed && NOT_REVIEWED),
    });
    for (const finding of closed) {
      finding.status = dismissed.includes(finding) ? "dismissed" : "resolved";
      if (finding.status === "resolved" && report.kind === "gate" && age % 6 === 1) {
        finding.withdrawal_reason = "The caller already checks this.";
        (report.withdrawn ??= []).push({ id: finding.id, reason: finding.withdrawal_reason });
      }
      finding.history.push({ at: report.created_at, status: finding.status });
    }
    const tracked = added.map((finding) => track(finding, report));
    open.push(...tracked);
    findings.push(...tracked);
    reports.unshift(report);
  }
  return makeInput({ reports, findings });
}

const PROBLEMS = [
  problem("critical", "src/payments/charge.ts", 42, {
    title: "A retry can charge the customer twice",
    body: "Each attempt makes a new idempotency key. When the gateway takes the payment but its reply is lost, the next attempt is a second charge.",
    recommendation: "Make the key once, from the order's id, before the loop.",
    excerpt:
      "for (let attempt = 0; attempt < 3; attempt++) {\n  const key = crypto.randomUUID();\n  const reply = await gateway.charge(order.total, { key });",
  }),
  problem("high", "src/stock/reserve.ts", 17, {
    title: "Two orders can take the last item",
    body: "The count is read and written in separate statements, outside a transaction.",
    recommendation: "Decrement in one statement that requires a positive count.",
    excerpt: "const { count } = await stock.find(sku);\nawait stock.set(sku, count - 1);",
  }),
  problem("high", "src/api/orders.ts", 88, {
    title: "Any signed-in user can read any order",
    body: "The handler checks that there is a session, but not whose order it is.",
    recommendation: "Look the order up by its id and the session's user.",
    excerpt: "return orders.findById(request.params.id);",
  }),
  problem("medium", "src/cart/total.ts", 9, {
    title: "Totals drift by a cent",
    body: "Prices are summed as floating-point euros and rounded only for display.",
    recommendation: "Keep amounts in whole cents.",
    excerpt: "return lines.reduce((sum, line) => sum + line.price * line.quantity, 0);",
  }),
  problem("medium", "src/mail/receipt.ts", 31, {
    title: "A failed receipt is dropped silently",
    body: "The error is swallowed, so nothing retries and nobody is told.",
    recommendation: "Queue the receipt and log failures.",
    excerpt: "await mailer.send(receipt).catch(() => {});",
  }),
  problem("low", "src/cart/coupon.ts", 54, {
    title: "Coupons expire in the server's time zone",
    body: "A coupon ends at a different hour in each region.",
    recommendation: "Store the expiry as an instant.",
    excerpt: "if (new Date(`${coupon.lastDay}T23:59`) < new Date()) return null;",
  }),
  problem("low", "src/cart/legacy.ts", 120, {
    title: "The old cart is still exported",
    body: "Nothing imports it after this change.",
    recommendation: "",
    excerpt: null,
  }),
];

function problem(
  severity: Finding["severity"],
  file: string,
  line: number,
  text: Pick<Draft, "title" | "body" | "recommendation" | "excerpt">,
): Draft {
  const line_end = line + (text.excerpt?.split("\n").length ?? 1) - 1;
  const grounded = text.excerpt !== null;
  return makeFinding({ severity, file, line_start: line, line_end, grounded, ...text });
}
