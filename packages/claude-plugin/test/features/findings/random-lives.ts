// Plays random edits, commits, branches, reviews and dismissals. Every line is a unique marker, so
// what a finding is about, and what the model received, are known with none of the product's code.
import { builtInAnswer, type Machine, reviewAnswer } from "@codex-cc/testkit";
import { blockOf, sentLines } from "@codex-cc/testkit/received";
import fc from "fast-check";
import { expect } from "vitest";
import { askAgain } from "./ask-again.ts";
import { markLines, toText } from "./marked-lines.ts";
import { offersIn, setUpFindings } from "./setup.ts";

const FILES = ["a.txt", "b.txt"];
const VARIANTS = ["plain", "built-in", "focus", "branch", "commit"];
const CALLER = "caller.txt";

export const ALL_CASES = [
  "resolved by a review",
  "resolved by putting back",
  "left open by a review that was offered it",
  "dismissed repeat",
  "new finding on dismissed lines",
  "lapsed dismissal",
  "kept open when asked again",
];

interface Known {
  id: string;
  file: string;
  marker: string;
  title: string;
  branch: string;
  status: string;
  /** The files that it belongs to, as they were before its change. */
  before: Record<string, string>;
  /** Set if it was first reported on a commit. */
  commit: string | undefined;
  /** The lines that the user has dismissed it on. */
  dismissedOn: string[];
  /** A review has resolved it since it was last reported, so it is open only where the fix is missing. */
  hasFix: boolean;
}

interface Said {
  file: string;
  marker: string;
  line: number;
  title: string;
  sameAs: string | null;
}

interface Review {
  request: Machine["codex"]["last"];
  said: Said[];
  resolved: string[];
  isBinding: boolean;
  base: string;
  /** Set if a commit was reviewed. */
  commit?: string | undefined;
}

/** Returns the cases that it came across. */
export async function checkRandomLives(seed: number, reviews: number) {
  const rolls = fc.sample(fc.noBias(fc.nat(2 ** 30)), { seed, numRuns: reviews * 200 });
  const roll = (sides: number) => rolls.pop()! % sides;
  const pick = <Item>(items: Item[]): Item | undefined => items[roll(items.length || 1)];
  const world = await setUpFindings({});
  const { repo, model, json } = world;
  const { linesOf, isPresent, lineage, rewrite, newMarker } = markLines(repo, [...FILES, CALLER]);
  const root = repo.git("rev-parse", "HEAD");
  repo.git("branch", "side");

  const known = new Map<string, Known>();
  const cases = new Set<string>();
  const branch = () => repo.git("branch", "--show-current");
  const withStatus = (status: string) =>
    [...known.values()].filter((each) => each.status === status);

  function edit(file = pick(FILES)!, marker = pick(linesOf(file))!) {
    const lines = linesOf(file);
    const index = lines.indexOf(marker);
    if (index === -1) return;
    rewrite(file, lines.toSpliced(index, roll(4) > 0 ? 1 : 0, newMarker()));
  }

  function answer(request: Review["request"], commit?: string): Said[] {
    const place = (file: string, marker: string | undefined, sameAs: string | null) => {
      const line = linesOf(file, commit).indexOf(marker ?? "") + 1;
      return line > 0 ? { file, marker: marker!, line, title: `Title ${roll(1e9)}`, sameAs } : [];
    };
    // In the order of their reports, since ids are random.
    const offered = [...known.values()].filter(({ id }) => request.prompt.includes(`"${id}"`));
    const repeats = offered.flatMap(({ id, file, marker }) =>
      roll(2)
        ? lineage(marker)
            .flatMap((each) => place(file, each, id))
            .slice(0, 1)
        : [],
    );
    const added = sentLines(request).filter(({ sign }) => sign === "+");
    const notOffered = pick(withStatus("dismissed").filter((each) => !offered.includes(each)));
    const dismissed = pick(offered.filter(({ status }) => status === "dismissed"));
    return [
      ...repeats,
      ...[pick(added), pick(added)].flatMap((line) =>
        line && roll(3) ? place(line.path, line.text, notOffered?.id ?? null) : [],
      ),
      dismissed ? place(dismissed.file, dismissed.marker, null) : [],
      roll(6) === 0 ? place(CALLER, pick(linesOf(CALLER)), null) : [],
    ].flat();
  }

  async function review(turn: number): Promise<Review | undefined> {
    const commits = repo.git("rev-list", `${root}..HEAD`).split("\n").filter(Boolean);
    const variant = VARIANTS[turn % VARIANTS.length];
    const commit = variant === "commit" ? pick(commits) : undefined;
    const base = commit ? `${commit}^` : variant === "branch" ? root : "HEAD";
    let said: Said[] = [];
    model.always((request) => {
      said = answer(request, commit);
      return variant === "built-in"
        ? builtInAnswer(
            said.map(({ file, line, title, sameAs }) => {
              return {
                title: `${title} ${sameAs ?? ""}`,
                priority: 1,
                path: repo.path(file),
                line,
              };
            }),
          )
        : reviewAnswer(
            said.map(({ file, line, title, sameAs }) => {
              return { file, title, line_start: line, line_end: line, same_as: sameAs };
            }),
          );
    });
    const report = await json([
      variant === "built-in" ? "review" : "adversarial-review",
      ...(commit ? ["--commit", commit] : ["--base", base]),
      ...(variant === "focus" ? ["naming"] : []),
    ]);
    if (report.parts.length === 0) return undefined;
    const done = {
      request: model.last,
      said,
      resolved: report.resolved,
      isBinding: variant !== "focus",
      base,
      commit,
    };
    checkReport(report, done);
    return done;
  }

  function checkReport(report: any, { request, said, isBinding, base, commit }: Review) {
    const unsaid = report.findings.filter(
      ({ title }: any) => !said.some((each) => title.startsWith(each.title)),
    );
    expect(report.findings).toHaveLength(said.length + unsaid.length);
    expect(unsaid.filter(({ id }: any) => !report.still_open.includes(id))).toEqual([]);
    const offered = offersIn(request).map(({ id }) => id);
    const changed = [...new Set(sentLines(request).map(({ path }) => path))];
    for (const { file, marker, title, sameAs } of said) {
      const { id, status } = report.findings.find((each: any) => each.title.startsWith(title));
      const earlier = offered.includes(sameAs) ? known.get(sameAs!) : undefined;
      expect(earlier ? id : known.has(id)).toBe(earlier ? sameAs : false);
      const holds = earlier?.dismissedOn.some((each) => linesOf(file, commit).includes(each));
      expect(status, `${id}, which was tied to ${sameAs}`).toBe(holds ? "dismissed" : "open");

      if (holds) cases.add("dismissed repeat");
      else if (withStatus("dismissed").some((each) => each.marker === marker))
        cases.add("new finding on dismissed lines");
      const isInDiff = blockOf("diff", request).includes(marker);
      const own = (isInDiff ? [file] : changed).map((path) => [path, toText(linesOf(path, base))]);
      const fresh = {
        id,
        file,
        title,
        status,
        before: Object.fromEntries(own),
        commit,
        dismissedOn: [],
      };
      const place = { marker: holds ? earlier!.marker : marker, branch: branch(), hasFix: false };
      known.set(id, { ...fresh, ...earlier, ...place });
    }
    const counted = report.findings.filter((each: any) => isBinding || !unsaid.includes(each));
    const isHeldBack = counted.some(({ status }: any) => status === "open");
    expect(report.verdict).toBe(isHeldBack ? "needs-attention" : "approve");
  }

  /** Whether the contract lets this review's silence resolve the finding. */
  function mayResolve({ id, file, marker, before, commit }: Known, done: Review | undefined) {
    if (!done?.isBinding || done.said.some(({ sameAs }) => sameAs === id)) return false;
    const offer = offersIn(done.request).find((each) => each.id === id);
    if (!offer) return false;
    const diff = blockOf("diff", done.request);
    if (done.commit && done.commit !== commit) {
      const isTheFix = diff.includes(`-${marker}`) && !isPresent(file, marker);
      if (!isTheFix && toText(linesOf(file, done.commit)) !== repo.read(file)) return false;
    }
    if ((isPresent(file, marker) ? [marker] : lineage(marker)).some((each) => diff.includes(each)))
      return true;
    // Otherwise the review must start from before the finding's own change.
    const ownLines = new Set(Object.values(before).flatMap((text) => text.split("\n")));
    const startsBefore = Object.keys(before).every((path) =>
      linesOf(path, done.base).every(
        (line) => ownLines.has(line) || linesOf(path, root).includes(line),
      ),
    );
    return startsBefore && (!isPresent(file, marker) || offer.code === marker);
  }

  async function checkStatuses(done?: Review) {
    const { findings, warnings } = await json(["findings", "--all"]);
    expect({ ids: findings.map(({ id }: any) => id).sort(), warnings }).toEqual({
      ids: [...known.keys()].sort(),
      warnings: [],
    });
    for (const { id, status, applies, line_start, branch: reportedOn } of findings) {
      const finding = known.get(id)!;
      const { file, marker, before, dismissedOn } = finding;
      const holds = dismissedOn.some((each) => isPresent(file, each));
      if (holds) expect(status, `${id} on ${marker}`).toBe("dismissed");
      if (status === "dismissed") expect(holds || (dismissedOn.length > 0 && !applies)).toBe(true);
      if (status === "open" && dismissedOn.length > 0) cases.add("lapsed dismissal");
      if (status === "open" && isPresent(file, marker))
        expect({ applies, line_start }).toEqual({
          applies: true,
          line_start: linesOf(file).indexOf(marker) + 1,
        });

      const isPutBack =
        finding.branch === branch() &&
        Object.entries(before).every(([path, text]) => repo.read(path) === text);
      if (isPutBack) expect(status, `${id} on ${marker}`).not.toBe("open");
      if (
        status === "resolved" &&
        finding.status !== "resolved" &&
        !dismissedOn.length &&
        !finding.hasFix
      ) {
        expect(isPutBack || mayResolve(finding, done), `${id}: ${done?.request.prompt}`).toBe(true);
        cases.add(isPutBack ? "resolved by putting back" : "resolved by a review");
      }
      if (status === "open" && done?.isBinding && !done.said.some((each) => each.sameAs === id)) {
        const wasOffered = offersIn(done.request).some((each) => each.id === id);
        const wasAdded = sentLines(done.request).some(({ text }) => text === marker);
        expect(wasOffered && wasAdded && !done.commit, `${id} was left open`).toBe(false);
        if (wasOffered) cases.add("left open by a review that was offered it");
      }
      finding.hasFix ||= Boolean(done?.resolved.includes(id)) && !isPutBack;
      Object.assign(finding, { status, branch: reportedOn });
    }
  }

  async function dismissOne() {
    const finding = pick(withStatus("open").filter(({ file, marker }) => isPresent(file, marker)));
    if (!finding) return;
    await json(["dismiss", finding.id, "No."]);
    Object.assign(finding, {
      status: "dismissed",
      dismissedOn: [...finding.dismissedOn, finding.marker],
    });
  }

  const editLinesOf = (status: string) => {
    const finding = pick(withStatus(status).filter(({ file }) => file !== CALLER));
    if (finding) edit(finding.file, finding.marker);
  };
  const moves: (() => void | Promise<void>)[] = [
    () => editLinesOf("open"),
    () => editLinesOf("dismissed"),
    dismissOne,
    dismissOne,
    () => void repo.commit(),
    () => void repo.commit(),
    async () => {
      const finding = pick(withStatus("open"));
      const file = pick(FILES)!;
      const versions =
        finding && roll(2) ? finding.before : { [file]: toText(linesOf(file, "HEAD")) };
      for (const [path, text] of Object.entries(versions))
        rewrite(path, text.trimEnd().split("\n"));
      await checkStatuses();
    },
    async () => {
      repo.commit();
      repo.git("checkout", "--quiet", branch() === "main" ? "side" : "main");
      await checkStatuses();
    },
  ];
  for (let turn = 0; turn < reviews; turn++) {
    for (let move = 0; move < 2; move++) await pick(moves)!();
    edit();
    const done = await review(turn);
    await checkStatuses(done);
    const fresh = withStatus("open").filter(
      ({ file, marker, title, id }) =>
        isPresent(file, marker) &&
        done?.said.some((each) => each.title === title || each.sameAs === id),
    );
    if (fresh.length === 0) continue;
    const ids = fresh.map(({ id }) => id);
    // An older finding may be resolved now, by a review of an edit that none had been sent.
    const { findings, resolved } = await askAgain(world, ids, { root, turn });
    for (const { id, status } of findings) known.get(id)!.status = status;
    for (const id of resolved) known.get(id)!.hasFix = true;
    cases.add("kept open when asked again");
  }
  return cases;
}
