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
  writeFiles,
} from "@codex-cc/testkit";
import { hasTmux, openTerminal } from "@codex-cc/testkit/terminal";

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
  await turnGateOn();
  console.log("The review gate is on, as after /codex:setup --enable-review-gate.");
  await showOmission();
  await showFreePull(teammate);
  await showDismissal();
  await showRescue();
  await writeDashboard();
} finally {
  await machine.close();
}

/** Turns the gate on and adds its status line, for a user who has already been told what the gate sends. */
async function turnGateOn(): Promise<void> {
  const setup = await machine.cli(["setup", "--enable-review-gate", "--json"], { cwd: shop.root });
  const { status_line: statusLine } = JSON.parse(setup.stdout) as { status_line: object };
  machine.folder("home/.claude", { "settings.json": JSON.stringify({ statusLine }) });
  writeFiles(machine.stateHome, {
    "conversation-notice.json": JSON.stringify({ version: 1, is_in_terminal: true }),
  });
}

/** Claude leaves out half of a request, and Codex notices. */
async function showOmission(): Promise<void> {
  const request = "Add a percentage discount, and reject a negative one.";
  const file_path = shop.path("cart.mjs");
  const replace = (old_string: string, new_string: string) => ({
    tool: "Edit",
    input: { file_path, old_string, new_string },
  });
  const work = [
    { tool: "Read", input: { file_path } },
    replace("total(items)", "total(items, percentOff = 0)"),
    replace("return sum;", "return sum - (sum * percentOff) / 100;"),
    { say: "I added the discount." },
  ];
  const fix = [
    replace(
      "  let sum",
      '  if (percentOff < 0) throw new RangeError("Negative discount");\n  let sum',
    ),
    { say: "Codex is right. A negative discount now throws." },
  ];
  const objection = reviewAnswer([
    {
      title: "A negative discount is not rejected",
      body: "With -10, the total goes up.",
      recommendation: "",
      request_quote: "reject a negative one",
      file: "cart.mjs",
      line_start: 4,
      line_end: 4,
    },
  ]);

  if (!hasTmux) {
    console.log("\nWithout tmux this is `claude -p`, in which the turn waits for the review.");
    machine.claude.queue(...work, ...fix);
    machine.codex.queue(objection, reviewAnswer());
    await type(request, /blocked the change[^]*approved[^]*1 resolved/);
    return;
  }
  const terminal = await openTerminal(machine, { cwd: shop.root });
  const answerReview = machine.codex.queueLate();
  machine.codex.queue(reviewAnswer());
  machine.claude.queue(...work, { say: "Nothing calls it yet." }, ...fix);
  await terminal.type(request);
  await terminal.until("Codex is reviewing");
  await terminal.type("What calls total()?");
  await terminal.until(/Nothing calls it yet\.[^]*· done/);
  answerReview(objection);
  const screen = await terminal.until(/now throws\.[^]*· done[^]*Codex: approved/);
  await terminal.type("/exit");
  // The banner, tool calls, timings and input box are left out.
  const said = screen
    .replaceAll("\u00A0", " ")
    .split(/\n\n+/)
    .filter((block) => /^(❯ |● (?!Update))/.test(block));
  console.log(`\n${said.join("\n").replaceAll(/(?<=\n)(?=❯|● Codex has)/g, "\n")}`);
  console.log("\nThe status line now says: Codex: approved");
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
          line: 5,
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
