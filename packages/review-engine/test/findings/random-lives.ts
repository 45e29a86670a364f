// Plays random edits, renames, commits, branches, reviews and dismissals. Every line is a unique marker,
// so what a finding is about, and what the model received, are known with none of the product's code.
import { renameSync } from "node:fs";
import type { Report } from "@codex-cc/review-schema";
import { at, reviewAnswer } from "@codex-cc/testkit";
import { blockOf, offersIn, sentLines } from "@codex-cc/testkit/received";
import fc from "fast-check";
import { expect } from "vitest";
import { askAgain } from "./ask-again.ts";
import { fileOf, markersIn, markLines } from "./marked-lines.ts";
import { setUpFindings } from "./setup.ts";

const FILES = ["a", "b"];
const VARIANTS = ["plain", "built-in", "focus", "branch", "commit"];
const CALLER = "caller";

export const ALL_CASES = [
  "resolved by a review",
  "resolved by putting back",
  "left open by a review that was offered it",
  "dismissed repeat",
  "new finding on dismissed lines",
  "lapsed dismissal",
  "kept open when asked again",
  "open under another name",
  "dismissed under another name",
  "open with other indentation",
  "dismissed with other indentation",
];

interface Known {
  id: string;
  file: string;
  marker: string;
  title: string;
  /** Its file's path and its whole line when it was last reported as open. */
  path: string;
  line: string;
  branch: string | null;
  status: string;
  /** The files that it belongs to, as they were before its change. */
  before: Record<string, string>;
  /** Its change renamed a file and did nothing else to it. No move undoes that. */
  hasPureRename: boolean;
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
  request: { prompt: string };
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
  const world = await setUpFindings();
  const { repo, model } = world;
  const marked = markLines(repo, [...FILES, CALLER]);
  const { pathOf, textOf, linesOf, isPresent, lineage, rewrite, newMarker } = marked;
  const idOf = (name: string) => repo.git("rev-parse", name);
  const root = idOf("HEAD");
  repo.git("tag", "--force", "start");
  repo.git("branch", "side");

  const known = new Map<string, Known>();
  const cases = new Set<string>();
  let branch = "main";
  const wholeLine = (file: string, marker: string, commit?: string) =>
    textOf(file, commit).split("\n")[linesOf(file, commit).indexOf(marker)]!;
  const withStatus = (status: string) =>
    [...known.values()].filter((each) => each.status === status);

  function edit(file = pick(FILES)!, marker = pick(linesOf(file))!) {
    const replacement = roll(4) > 0 ? newMarker() : `${newMarker()}\n${marker}`;
    rewrite(file, textOf(file).replace(marker, replacement));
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
        line && roll(3) ? place(fileOf(line.path), line.text.trim(), notOffered?.id ?? null) : [],
      ),
      dismissed ? place(dismissed.file, dismissed.marker, null) : [],
      roll(6) === 0 ? place(CALLER, pick(linesOf(CALLER)), null) : [],
    ].flat();
  }

  async function review(turn: number): Promise<Review | undefined> {
    const commits = repo.git("rev-list", `${root}..HEAD`).split("\n").filter(Boolean);
    const variant = VARIANTS[turn % VARIANTS.length];
    const commit = variant === "commit" ? pick(commits) : undefined;
    const base = variant === "branch" ? root : idOf(commit ? `${commit}^` : "HEAD");
    let said: Said[] = [];
    model.always((request) => {
      said = answer(request, commit);
      return reviewAnswer(
        said.map(({ file, line, title, sameAs }) => ({
          ...at(line, { file: pathOf(file, commit) }),
          ...(variant === "built-in"
            ? { title: `${title} ${sameAs ?? ""}` }
            : { title, same_as: sameAs }),
        })),
      );
    });
    const isBinding = variant !== "focus";
    const reviewer = variant === "built-in" ? variant : "structured";
    const report = await world.ask({ base, commit, reviewer, isBinding });
    if (report.requests.length === 0) return undefined;
    const done = {
      request: model.last,
      said,
      resolved: report.resolved!,
      isBinding,
      base,
      commit,
    };
    checkReport(report, done);
    return done;
  }

  function checkReport(report: Report, { request, said, isBinding, base, commit }: Review) {
    const findings = report.findings!;
    const unsaid = findings.filter(
      ({ title }) => !said.some((each) => title.startsWith(each.title)),
    );
    expect(findings).toHaveLength(said.length + unsaid.length);
    expect(unsaid.filter(({ id }) => !report.still_open!.includes(id!))).toEqual([]);
    const offered = offersIn(request).map(({ id }) => id);
    const edited = FILES.filter((file) => textOf(file, base) !== textOf(file, commit));
    const renamed = FILES.filter((file) => pathOf(file, base) !== pathOf(file, commit));
    for (const { file, marker, title, sameAs } of said) {
      const { id = "", status = "" } = findings.find((each) => each.title.startsWith(title))!;
      const earlier = offered.includes(sameAs) ? known.get(sameAs!) : undefined;
      expect(earlier ? id : known.has(id)).toBe(earlier ? sameAs : false);
      const holds = earlier?.dismissedOn.some((each) => linesOf(file, commit).includes(each));
      expect(status, `${id}, which was tied to ${sameAs}`).toBe(holds ? "dismissed" : "open");

      if (holds) cases.add("dismissed repeat");
      else if (withStatus("dismissed").some((each) => each.marker === marker))
        cases.add("new finding on dismissed lines");
      const isInDiff = blockOf("diff", request).includes(marker);
      const own = (isInDiff ? [file] : edited).map((each) => [each, textOf(each, base)]);
      const fresh = {
        id,
        file,
        title,
        status,
        before: Object.fromEntries(own),
        hasPureRename: !isInDiff && renamed.some((each) => !edited.includes(each)),
        commit,
        dismissedOn: [],
      };
      const place = { marker, path: pathOf(file, commit), line: wholeLine(file, marker, commit) };
      known.set(id, { ...fresh, ...earlier, ...(holds ? earlier! : place), branch, hasFix: false });
    }
    const counted = findings.filter((each) => isBinding || !unsaid.includes(each));
    const isHeldBack = counted.some(({ status }) => status === "open");
    expect(report.verdict).toBe(isHeldBack ? "needs-attention" : "approve");
  }

  /** Whether the contract lets this review's silence resolve the finding. */
  function mayResolve({ id, file, marker, before, commit }: Known, done: Review | undefined) {
    if (!done?.isBinding || done.said.some(({ sameAs }) => sameAs === id)) return false;
    const offer = offersIn(done.request).find((each) => each.id === id);
    if (!offer) return false;
    const diff = blockOf("diff", done.request);
    if (done.commit && done.commit !== commit) {
      const isTheFix = new RegExp(`^-\\s*${marker}`, "m").test(diff) && !isPresent(file, marker);
      if (!isTheFix && textOf(file, done.commit) !== textOf(file)) return false;
    }
    if ((isPresent(file, marker) ? [marker] : lineage(marker)).some((each) => diff.includes(each)))
      return true;
    // Otherwise the review must start from before the finding's own change.
    const ownLines = new Set(Object.values(before).flatMap(markersIn));
    const startsBefore = Object.keys(before).every((path) =>
      linesOf(path, done.base).every(
        (line) => ownLines.has(line) || linesOf(path, root).includes(line),
      ),
    );
    return startsBefore && (!isPresent(file, marker) || String(offer.code).trim() === marker);
  }

  async function checkStatuses(done?: Review) {
    const findings = await world.list();
    expect(findings.map(({ id }) => id).sort()).toEqual([...known.keys()].sort());
    for (const { id, status, applies, file: path, line, branch: reportedOn } of findings) {
      const finding = known.get(id)!;
      const { file, marker, before, dismissedOn } = finding;
      const holds = dismissedOn.some((each) => isPresent(file, each));
      if (holds) expect(status, `${id} on ${marker}`).toBe("dismissed");
      if (status === "dismissed") expect(holds || (dismissedOn.length > 0 && !applies)).toBe(true);
      if (status === "open" && dismissedOn.length > 0) cases.add("lapsed dismissal");
      if (status === "open" && isPresent(file, marker))
        expect({ applies, path, line }, `${id} on ${marker}`).toEqual({
          applies: true,
          path: pathOf(file),
          line: linesOf(file).indexOf(marker) + 1,
        });
      if (status !== "resolved" && isPresent(file, marker)) {
        if (pathOf(file) !== finding.path) cases.add(`${status} under another name`);
        if (wholeLine(file, marker) !== finding.line) cases.add(`${status} with other indentation`);
      }

      const isPutBack =
        finding.branch === branch &&
        !finding.hasPureRename &&
        Object.entries(before).every(([each, text]) => textOf(each) === text);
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
        const wasAdded = sentLines(done.request).some(({ text }) => text.trim() === marker);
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
    await world.dismissFinding(finding.id, "No.");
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
      const versions = finding && roll(2) ? finding.before : { [file]: textOf(file, idOf("HEAD")) };
      for (const [each, text] of Object.entries(versions)) rewrite(each, text);
      await checkStatuses();
    },
    async () => {
      repo.commit();
      branch = branch === "main" ? "side" : "main";
      repo.git("checkout", "--quiet", branch);
      await checkStatuses();
    },
  ];
  const rename = () => {
    const file = pick(FILES)!;
    renameSync(repo.path(pathOf(file)), repo.path(`${file}.${roll(1e9)}.txt`));
  };
  /** Indents a finding's line and the next one. */
  const indent = () => {
    const finding = pick(withStatus(pick(["open", "dismissed"])!));
    if (!finding || finding.file === CALLER) return;
    const lines = new RegExp(`${finding.marker}(\n.+)?`);
    const text = textOf(finding.file).replace(lines, (both) => both.replaceAll("<", "\t<"));
    rewrite(finding.file, text);
  };
  for (let turn = 0; turn < reviews; turn++) {
    for (let move = 0; move < 2; move++) await pick(moves)!();
    pick([rename, indent, indent])!();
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
    const { findings, resolved } = await askAgain(world, ids, turn);
    for (const { id, status } of findings) known.get(id)!.status = status;
    for (const id of resolved) known.get(id)!.hasFix = true;
    cases.add("kept open when asked again");
  }
  return cases;
}
