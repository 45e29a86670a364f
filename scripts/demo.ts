// A review and a rescue through the real Claude Code, this plugin and the real Codex, with no account.
import { join } from "node:path";
import { styleText } from "node:util";
import { builtInAnswer, checkout, Machine, runClaude } from "@codex-cc/testkit";

const CART = `export function total(items) {
  let sum = 0;
  for (const item of items) sum += item.price * item.quantity;
  return sum;
}
`;
const CART_WITH_BUG = CART.replace("total(items)", "total(items, percentOff = 0)").replace(
  "return sum;",
  "return sum - sum * percentOff;",
);
const CHECK = `node -e 'import("./cart.mjs").then(({ total }) => console.log(total([{ price: 50, quantity: 2 }], 10)))'`;

const machine = await Machine.start();
try {
  await demonstrate();
} finally {
  await machine.close();
}

function bold(text: string): string {
  return process.stdout.isTTY ? styleText("bold", text) : text;
}

async function demonstrate(): Promise<void> {
  const shop = machine.repository({ "cart.mjs": CART }, "shop");
  const type = async (prompt: string, expected: string) => {
    console.log(`\n${bold(`> ${prompt}`)}\n`);
    const answer = (await runClaude(machine, prompt, { cwd: shop.root })).results.at(-1) ?? "";
    console.log(answer.trim().replaceAll(/^(?=.)/gm, "  "));
    if (!answer.includes(expected))
      throw new Error(`The demo expected "${expected}" in that answer.`);
    return answer;
  };

  console.log(bold("Both models' replies in this demo are SCRIPTED."));
  console.log(
    "Claude Code, the plugin, Codex, its sandbox and Git are real. Nothing leaves this machine.",
  );
  shop.write({ "cart.mjs": CART_WITH_BUG });
  console.log(
    `\nA small shop has an uncommitted discount. With 10% off, a cart of 100 costs ${shop.sh(CHECK)}.`,
  );

  const finding = {
    title: "[P1] Divide the percentage by 100",
    body: "`percentOff` is used as a fraction, so 10% off makes the total negative.",
    priority: 1,
    path: shop.path("cart.mjs"),
    line: 4,
  };
  machine.codex.queue(builtInAnswer([finding], "The new discount is 100 times too large."));
  const review = await type("/codex:review --wait", "needs attention");

  machine.codex.queue(
    {
      patch:
        "*** Update File: cart.mjs\n@@\n-  return sum - sum * percentOff;\n+  return sum - (sum * percentOff) / 100;",
    },
    { run: CHECK },
    { say: "The discount is now divided by 100." },
  );
  await type(`${/\/codex:rescue --finding \w+/.exec(review)?.[0]} --wait`, "modified cart.mjs");
  console.log(`\nThe same cart now costs ${shop.sh(CHECK)}.`);

  machine.codex.queue(builtInAnswer([], "The discount is now right."));
  await type("/codex:review --wait", "1 resolved");

  const page = join(checkout, "demo-dashboard.html");
  const written = await machine.cli(["reports", "--format", "html", "--output", page], {
    cwd: shop.root,
  });
  if (written.failed) throw new Error(written.stderr);
  console.log(`\nThe two scripted reviews are on a dashboard: ${page}`);
}
