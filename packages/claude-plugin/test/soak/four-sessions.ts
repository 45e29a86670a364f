import { Repository, builtInAnswer, reviewAnswer, type RunOptions } from "@codex-cc/testkit";
import { sentLines } from "@codex-cc/testkit/received";
import { setUpGate } from "../features/gate/setup.ts";
import { asClaude, WITH_LAUNCHER } from "../setup.ts";
import { watchStateFiles } from "./stored.ts";

export const SMALL_FILES = ["a.txt", "b.txt"];
/** Each is one line of 40 kB, so replacing all three takes two parts. */
export const LARGE_FILES = ["p1/f.txt", "p2/f.txt", "p3/f.txt"];

export interface Seat {
  session: string;
  repo: Repository;
  isLarge: boolean;
}

/**
 * Four sessions under the gate in one repository: two share a working tree, and one makes only
 * large changes. Every line is unique, and the model objects to those that start with "bug".
 */
export async function setUpFourSessions() {
  let lines = 0;
  const newLine = (isLarge = false) => {
    const line = `${++lines % 9 === 0 && !isLarge ? "bug" : "line"} ${lines}`;
    // Base64, and a stretch that two versions of a line share, would be left out of the prompt.
    return `${isLarge ? line.padEnd(40_000, `.${lines}`) : line}\n`;
  };
  const largeFiles = () => Object.fromEntries(LARGE_FILES.map((path) => [path, newLine(true)]));
  const files = { "a.txt": newLine(), "b.txt": newLine(), ...largeFiles() };
  const world = await setUpGate({ ...WITH_LAUNCHER, files, start: false });
  const { machine, model, repo } = world;
  const remote = machine.folder("remote.git");
  repo.sh(
    `git init -q --bare '${remote}'; git remote add origin '${remote}'; git push -q origin main`,
  );
  const [second, large] = ["second", "large"].map((name) => {
    repo.git("worktree", "add", "--quiet", "-b", name, `../${name}`);
    return new Repository(machine.folder(name), machine.env);
  });
  const seats: Seat[] = [repo, repo, second!, large!].map((each, at) => ({
    session: `s${at + 1}`,
    repo: each,
    isLarge: each === large,
  }));

  const edit = (seat: Seat) => {
    if (seat.isLarge) return seat.repo.write(largeFiles());
    const path = SMALL_FILES[lines % 2]!;
    const kept = seat.repo
      .read(path)
      .split(/(?<=\n)/)
      .slice(-6);
    seat.repo.write({ [path]: kept.join("") + newLine() });
  };

  /** Such as "+line 7". A line counts only if its prompt got an answer. */
  const answered = new Set<string>();
  const weather = { hasFaults: true };
  model.always((request) => {
    const turn = model.requests.length;
    if (weather.hasFaults && turn % 7 === 0) return { fail: "server_error" };
    // An edit during a review, which no receipt of that review may include.
    if (weather.hasFaults && turn % 5 === 0) edit(seats[0]!);
    const sent = sentLines(request);
    for (const { sign, text } of sent) answered.add(sign + text);
    const bugs = sent.filter(({ sign, text }) => sign === "+" && text.startsWith("bug"));
    return request.body.text?.format
      ? reviewAnswer(
          bugs.map(({ path, number, text }) => ({
            title: text,
            file: path,
            line_start: number,
            line_end: number,
          })),
        )
      : builtInAnswer(
          bugs.map(({ path, number, text }) => ({ title: text, priority: 1, path, line: number })),
        );
  });

  const findings = new Map<string, string>();
  const newEvents = watchStateFiles(machine, "findings");
  /** The title of each stored finding, by its id. */
  const storedFindings = () => {
    for (const { id, finding } of newEvents()) if (finding) findings.set(id, finding.title);
    return findings;
  };

  const cli = (seat: Seat, args: string[], more: RunOptions) =>
    machine.cli(args, {
      ...more,
      cwd: seat.repo.root,
      env: { ...asClaude(seat.session).env, ...more.env },
    });
  const hook = (seat: Seat, event: string, input: object, more: RunOptions = {}) =>
    machine.hook(event, { session_id: seat.session, cwd: seat.repo.root, ...input }, more);
  const dismiss = (option: string) => (seat: Seat, more: RunOptions) => {
    const id = [...storedFindings().keys()].at(-1) ?? "none";
    return hook(
      seat,
      "typed-command",
      { command_name: "codex:dismiss", command_args: option + id },
      more,
    );
  };
  const actions = {
    stop: (seat: Seat, more: RunOptions = {}) =>
      hook(seat, "stop", { stop_hook_active: false }, more),
    review: (seat: Seat, more: RunOptions) => cli(seat, ["review", "--base=origin/main"], more),
    incremental: (seat: Seat, more: RunOptions) =>
      cli(seat, ["adversarial-review", "--base=origin/main", "--incremental"], more),
    "pre-push"(seat: Seat, more: RunOptions) {
      const input = `HEAD ${seat.repo.commit()} refs/heads/pushed ${"0".repeat(40)}\n`;
      return cli(seat, ["pre-push", "origin", remote], { ...more, input });
    },
    dismiss: dismiss(""),
    reopen: dismiss("--reopen "),
  };

  for (const seat of seats) await hook(seat, "session-start", { source: "startup" });
  return { ...world, seats, edit, actions, answered, weather, storedFindings };
}
