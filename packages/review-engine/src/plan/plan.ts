import type { FileCoverage } from "@codex-cc/review-schema";
import { groupBy } from "../group.ts";
import type { Policy } from "../policy.ts";
import type { Target } from "../target.ts";
import { type ChangedFile, findWhyLeftOut } from "./left-out.ts";
import { packParts } from "./pack.ts";
import { type Brief, writePrompt } from "./prompt.ts";

/** What Codex puts before every prompt: its instructions and tools. */
const CODEX_OWN_BYTES = 20_000;
const BYTES_PER_TOKEN = 4;

/** One run of Codex. */
export interface Part {
  files: string[];
  prompt: string;
  /** For its first request. What the reviewer then reads and writes comes on top. */
  estimatedTokens: number;
}

export interface Plan {
  target: Target;
  policy: Policy;
  parts: Part[];
  /** Each file's state if every part gets a valid answer. `null` where the files are not known. */
  coverage: FileCoverage[] | null;
}

export function planReview(files: ChangedFile[], brief: Brief): Plan {
  const { target, policy } = brief;
  const patches = files.flatMap((file) =>
    file.kind === "text" && !findWhyLeftOut(file)
      ? { path: file.path, text: file.text, bytes: Buffer.byteLength(file.text) }
      : [],
  );
  const packed = packParts(patches, policy.maxParts);
  const sent = groupBy(packed.flat(), ({ path }) => path);
  const coverage = files.map((file): FileCoverage => {
    const { path } = file;
    if (sent.has(path)) return { path, state: "reviewed", reason: null };
    return findWhyLeftOut(file) ?? { path, state: "unread", reason: "max-parts" };
  });

  const skipped = coverage.filter(({ state }) => state === "skipped");
  const toReview = coverage.filter(({ state }) => state !== "skipped").map(({ path }) => path);
  const parts = packed.map((part) => {
    const own = groupBy(part, ({ path }) => path);
    const elsewhere = toReview.filter(
      (path) => !own.has(path) || own.get(path)?.length !== sent.get(path)?.length,
    );
    const diff = part.map(({ text }) => text).join("");
    return toPart([...own.keys()], writePrompt(brief, { diff, elsewhere, skipped }));
  });
  return { target, policy, parts, coverage };
}

export function planWithoutDiff(brief: Brief): Plan {
  const { target, policy } = brief;
  const prompt = writePrompt(brief, { diff: "", elsewhere: [], skipped: [] });
  return { target, policy, parts: [toPart([], prompt)], coverage: null };
}

function toPart(files: string[], prompt: string): Part {
  const bytes = CODEX_OWN_BYTES + Buffer.byteLength(prompt);
  return { files, prompt, estimatedTokens: Math.ceil(bytes / BYTES_PER_TOKEN) };
}
