// Two terminals in one checkout do random things, while the model answers only when a step lets it.
// The steps are seeded. How far each hook has got by then is up to the machine, as it is for users.
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { type CodexReply, reviewAnswer } from "@codex-cc/testkit";
import { sentLines } from "@codex-cc/testkit/received";
import fc from "fast-check";
import { setUpTerminals } from "./terminal.ts";

const MAX_WAKES = 2;
const FILES = ["a.txt", "b.txt", "c.txt"];
const WEIGHTS = {
  turn: 6,
  begin: 2,
  question: 1,
  answer: 7,
  user: 1,
  commit: 1,
  clear: 1,
  kill: 1,
};
const step = fc.record({
  kind: fc.constantFrom(
    ...Object.entries(WEIGHTS).flatMap(([kind, times]) => Array<string>(times).fill(kind)),
  ),
  side: fc.nat(1),
  file: fc.constantFrom(...FILES),
  choice: fc.nat(5),
});

export async function interleave(seed: number, length: number) {
  const files = Object.fromEntries(FILES.map((name) => [name, "first\n"]));
  const world = await setUpTerminals(["--max-blocks", String(MAX_WAKES)], files);
  const { repo, model, machine, open, leftovers } = world;
  const sides = [world.terminal, await open()].map((terminal) => ({ terminal, wakes: 0 }));
  type Side = (typeof sides)[number];
  const [written, reviewed, faults] = [new Set<string>(), new Set<string>(), [] as string[]];
  const running = new Set<unknown>();
  const wakes: { side: Side; session: string }[] = [];
  let pending: ((verdict: string) => void) | undefined;
  let lineNumber = 0;

  model.always((request) => {
    const codexes = machine.processes().filter(({ command }) => /codex exec /.test(command));
    // A child that Codex has just forked still has Codex's command line.
    const reviews = codexes.filter(({ parent }) => !codexes.some(({ pid }) => pid === parent));
    if (reviews.length > 1) faults.push("Two reviews ran at once");
    const added = sentLines(request).filter(({ sign }) => sign === "+");
    return new Promise<CodexReply>((resolve) => {
      pending = (verdict) => {
        pending = undefined;
        if (verdict === "fail") return resolve({ status: 500, error: "Broken" });
        for (const { text } of added) reviewed.add(text);
        if (verdict === "approve") for (const side of sides) side.wakes = 0;
        const objections = added.slice(-1).map(({ path, number, text }) => ({
          file: path,
          line_start: number,
          line_end: number,
          title: text,
        }));
        resolve(reviewAnswer(verdict === "approve" ? [] : objections));
      };
    });
  });

  const withLine = (file: string, line: string) =>
    `${readFileSync(repo.path(file), "utf8")}${line}\n`;
  const edit = ({ terminal }: Side, file: string, byShell: boolean) => {
    const line = `claude ${++lineNumber}`;
    written.add(line);
    if (byShell) terminal.shell(`echo ${line} >> ${file}`);
    else terminal.write(file, withLine(file, line));
  };
  const stop = async (side: Side, input: object = {}) => {
    const { session } = side.terminal;
    const { background } = await side.terminal.stop(input);
    running.add(background);
    void background.then(({ exitCode, stderr }) => {
      running.delete(background);
      if (exitCode === 1) faults.push(stderr);
      if (exitCode !== 2) return;
      if (++side.wakes > MAX_WAKES) faults.push("A run of wakes passed the limit");
      wakes.push({ side, session });
    });
  };
  /** Lets the hooks run until all have ended, or one waits for the model. Claude answers each wake with another edit. */
  const settle = async (file: string) => {
    while (running.size > 0 && !pending) await setTimeout(20);
    for (const { side, session } of wakes.splice(0)) {
      if (session !== side.terminal.session) continue;
      await side.terminal.wake("");
      edit(side, file, false);
      await stop(side, { stop_hook_active: true });
    }
  };
  const answer = async (verdict: string, file: string) => {
    await settle(file);
    pending?.(verdict);
    await settle(file);
  };

  for (const { kind, side: at, file, choice } of fc.sample(step, { seed, numRuns: length })) {
    const side = sides[at]!;
    if (kind === "answer") {
      // A model that keeps objecting is what tests the limit.
      const verdicts = [
        ["approve"],
        ["approve"],
        ["fail"],
        ["object"],
        ["object"],
        Array(4).fill("object"),
      ];
      for (const verdict of verdicts[choice]!) await answer(verdict, file);
    } else if (kind === "user") repo.write({ [file]: withLine(file, `user ${++lineNumber}`) });
    else if (kind === "clear" || kind === "kill") {
      if (kind === "clear") await side.terminal.clear();
      else {
        await side.terminal.kill();
        // Its review has ended by then, so an answer to that is not taken for a review.
        await setTimeout(700);
        if (!leftovers().some(({ command }) => /codex exec /.test(command))) pending = undefined;
        side.terminal = await open();
      }
      side.wakes = 0;
    } else {
      await side.terminal.prompt();
      side.wakes = 0;
      if (kind !== "question") edit(side, file, choice < 2);
      if (kind === "commit") side.terminal.shell("git commit -qam Work");
      // A turn that only begins is one that Esc cuts short, or that is still running.
      if (kind !== "begin")
        await stop(side, { last_assistant_message: choice === 5 ? "Go on?" : "Done." });
    }
  }

  for (const { terminal } of sides) await terminal.exit();
  while (running.size > 0) await setTimeout(20);
  const stayed = leftovers();
  const owed = [...written].filter((line) => !reviewed.has(line));
  const next = { terminal: await open(), wakes: 0 };
  if (owed[0] && !(await next.terminal.status()).includes("not reviewed"))
    faults.push("The status hid work that is owed");
  pending = undefined;
  await next.terminal.prompt();
  await stop(next);
  await answer("approve", "a.txt");
  const lost = owed.filter((line) => !reviewed.has(line));
  return { faults, lost, stayed: [...stayed, ...leftovers()], reviews: model.requests.length };
}
