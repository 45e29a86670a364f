// A session under the review gate, through the real Claude Code, this plugin and the real Codex, with no account.
import { join } from "node:path";
import { styleText } from "node:util";
import {
  builtInAnswer,
  checkout,
  Machine,
  Repository,
  reviewAnswer,
  runClaude,
} from "@codex-cc/testkit";

const CART = `export function total(items) {
  let sum = 0;
  for (const item of items) sum += item.price * item.quantity;
  return sum;
}
`;
const CHECK = `node -e 'import("./cart.mjs").then(({ total }) => console.log(total([{ price: 50, quantity: 2 }], 10)))'`;

const machine = await Machine.start();
const shop = machine.repository({ "cart.mjs": CART }, "shop");
let session: string | undefined;
try {
  console.log(bold("Both models' replies in this demo are SCRIPTED."));
  console.log(
    "Claude Code, the plugin, Codex, its sandbox and Git are real. Nothing leaves this machine.",
  );
  const teammate = cloneForTeammate();
  await machine.cli(["setup", "--enable-review-gate"], { cwd: shop.root });
  console.log("The review gate is on, as after /codex:setup --enable-review-gate.");
  await showBlockAndFix();
  await showFreePull(teammate);
  await showDismissal();
  await showRescue();
  await writeDashboard();
} finally {
  await machine.close();
}

async function showBlockAndFix(): Promise<void> {
  const file_path = shop.path("cart.mjs");
  const edit = (old_string: string, new_string: string) => ({
    tool: "Edit",
    input: { file_path, old_string, new_string },
  });
  machine.claude.queue(
    { tool: "Read", input: { file_path } },
    edit("total(items)", "total(items, percentOff = 0)"),
    edit("return sum;", "return sum - sum * percentOff;"),
    { say: "I added the discount." },
    edit("sum * percentOff", "(sum * percentOff) / 100"),
    { say: "Codex was right, and I fixed it." },
  );
  const finding = {
    title: "Divide the percentage by 100",
    body: "`percentOff` is used as a fraction, so 10% off makes the total negative.",
    file: "cart.mjs",
    line_start: 4,
    line_end: 4,
  };
  machine.codex.queue(reviewAnswer([finding]), reviewAnswer());
  await type(
    "Add a percentage discount to the cart.",
    /blocked the change[^]*approved[^]*1 resolved/,
  );
  console.log(`\nWith 10% off, a cart of 100 now costs ${shop.sh(CHECK)}.`);
}

async function showFreePull(teammate: Repository): Promise<void> {
  teammate.commit({ "tax.mjs": "export const VAT = 0.2;\n" }, "Add the tax rate");
  teammate.git("push", "--quiet");
  const command = "git commit -qam 'Add a discount' && git pull -q --rebase";
  machine.claude.queue(
    { tool: "Bash", input: { command } },
    { say: "Committed, and pulled tax.mjs." },
  );
  const before = machine.codex.requests.length;
  await type("Commit that, and pull.", /^Claude: [^\n]*$/);
  const calls = machine.codex.requests.length - before;
  if (calls > 0 || shop.read("tax.mjs") === "") throw new Error("The pull was not free.");
  console.log(
    `\nThe discount was reviewed before, and tax.mjs is a teammate's. Calls to Codex: ${calls}.`,
  );
}

async function showDismissal(): Promise<void> {
  const review = "review --base origin/main";
  const objectThat = (title: string) =>
    builtInAnswer(
      [
        {
          title,
          body: "Over 100, the total is negative.",
          priority: 2,
          path: shop.path("cart.mjs"),
          line: 4,
        },
      ],
      "A discount over 100% is accepted.",
    );
  machine.codex.queue(objectThat("Limit the discount to 100%"));
  const id = /Finding (\w+)/.exec(await runInTerminal(review, /needs attention/))?.[1] ?? "";
  await runInTerminal(`dismiss ${id} The form allows only 0 to 100`, /Dismissed/);
  machine.codex.queue(objectThat(`Large discounts are not rejected ${id}`));
  await runInTerminal(review, /Verdict: approve[^]*dismissed/i);
}

async function showRescue(): Promise<void> {
  machine.codex.queue(
    {
      patch:
        "*** Add File: README.md\n+`total(items, percentOff)` takes a percentage from 0 to 100.",
    },
    { run: CHECK },
    { say: "README.md now gives the range." },
    reviewAnswer(),
  );
  await type("/codex:rescue --wait Document the range of the discount", /added +README\.md/);
}

async function writeDashboard(): Promise<void> {
  const page = join(checkout, "demo-dashboard.html");
  const args = ["reports", "--format", "html", "--output", page];
  const written = await machine.cli(args, { cwd: shop.root });
  if (written.failed) throw new Error(written.stderr);
  console.log(`\nThese scripted reviews are on a dashboard: ${page}`);
}

function cloneForTeammate(): Repository {
  shop.sh("git clone -q --bare . ../origin.git; git clone -q ../origin.git ../teammate");
  shop.sh("git remote add origin ../origin.git; git fetch -q; git branch -q -u origin/main");
  const teammate = new Repository(join(machine.root, "teammate"), machine.env);
  teammate.git("config", "user.email", "teammate@example.invalid");
  return teammate;
}

/** Types a prompt into the session, and prints what the gate and Claude say. */
async function type(prompt: string, expected: RegExp): Promise<string> {
  console.log(`\n${bold(`> ${prompt}`)}\n`);
  const args = ["--allowedTools=Bash,Edit", ...(session ? ["--resume", session] : [])];
  const { sessionId, hooks, results } = await runClaude(machine, prompt, { cwd: shop.root, args });
  session = sessionId;
  const gateSays = hooks.flatMap(({ event, stdout }) =>
    event === "Stop" && stdout
      ? (JSON.parse(stdout) as { systemMessage: string }).systemMessage
      : [],
  );
  const answer = results.at(-1)?.trim() ?? "";
  const said = (
    prompt.startsWith("/") ? [answer, ...gateSays] : [...gateSays, `Claude: ${answer}`]
  ).join("\n\n");
  return show(said, expected);
}

async function runInTerminal(line: string, expected: RegExp): Promise<string> {
  console.log(`\n${bold(`$ codex-cc ${line}`)}\n`);
  const { stdout } = await machine.cli(line.split(" "), { cwd: shop.root });
  return show(stdout.trim(), expected);
}

function show(said: string, expected: RegExp): string {
  if (!expected.test(said)) throw new Error(`The demo expected ${expected} in:\n${said}`);
  console.log(said.replaceAll(/^(?=.)/gm, "  "));
  return said;
}

function bold(text: string): string {
  return process.stdout.isTTY ? styleText("bold", text) : text;
}
