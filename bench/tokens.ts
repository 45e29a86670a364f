import { Machine, reviewAnswer, runClaude } from "@codex-cc/testkit";
import { succeed } from "./stop.ts";

const BYTES_PER_TOKEN = 4;

const code = (name: string, lines: number) =>
  Array.from(
    { length: lines },
    (_, at) => `const ${name}${at} = subtotal(items) * rates[${at}];\n`,
  ).join("");

/** Prints what each turn of one gated session sends to Codex's model, which answers in one request. */
export async function benchTokens(): Promise<void> {
  const machine = await Machine.start();
  try {
    const repo = machine.repository({ "README.md": "A shop\n" });
    const { root: cwd } = repo;
    machine.codex.always(reviewAnswer());
    const printRow = async (name: string, work: () => Promise<unknown>) => {
      const before = machine.codex.requests.length;
      await work();
      const sent = machine.codex.requests.slice(before).map(({ body }) => JSON.stringify(body));
      const tokens = Math.round(Buffer.byteLength(sent.join("")) / BYTES_PER_TOKEN);
      console.log(`| ${name} | ${sent.length} | ${tokens} |`);
    };
    let resume: string[] = [];
    const turn = (name: string, step?: { tool: string; input: object }) =>
      printRow(name, async () => {
        machine.claude.queue(...(step ? [step] : []), { say: "That is done." });
        const args = ["--allowedTools=Bash,Write", ...resume];
        const { sessionId } = await runClaude(machine, `${name}, please.`, { cwd, args });
        resume = ["--resume", sessionId];
      });
    const write = (name: string, lines: number) => ({
      tool: "Write",
      input: { file_path: repo.path(`${name}.js`), content: code(name, lines) },
    });

    console.log("| Turn | Requests | Tokens |\n| --- | --- | --- |");
    await printRow("`codex exec` with one word", () =>
      succeed(machine.run("codex", ["exec", "Hello"], { cwd, input: "" })),
    );
    await succeed(machine.cli(["setup", "--enable-review-gate"], { cwd }));
    await turn("Write 10 lines", write("small", 10));
    await turn("Write 1,000 lines", write("large", 1000));
    await turn("Write 10 more", write("other", 10));
    await turn("Answer a question");
    await turn("Commit", { tool: "Bash", input: { command: "git add . && git commit -qm Add" } });
  } finally {
    await machine.close();
  }
}
