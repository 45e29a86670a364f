// All that is stored about findings. The field names are those of the state files.
import type { Finding, RequestQuote, Severity } from "@codex-cc/review-schema";
import type { Anchor } from "./anchor.ts";

/** A finding as one review worded it, checked against the code. */
export interface CheckedFinding extends Finding, RequestQuote {
  grounded: boolean;
  excerpt: string | null;
}

/** The change that a finding was reported on, cut down to the files that the finding belongs to. */
export interface ReportedChange {
  /** A commit that the change starts at or after. */
  base: string | null;
  head: string | null;
  /** Left out for the working tree. `history` is for a secret file that a commit after `base` adds. */
  source?: "index" | "commit" | "proposal" | "history" | undefined;
  /** Each file's version on both sides. `null` means that there was no file. */
  files: {
    path: string;
    renamed_from?: string | undefined;
    before: string | null;
    after: string | null;
  }[];
}

/** What a finding was reported on. A reviewer's silence about the same again proves nothing. */
export interface ReportedContent {
  /** `null` where it is not known. */
  tree: string | null;
  /** The finding's own files, as far as their versions are known. */
  files: FileVersion[];
  /** The working tree and `HEAD` at the time, if something else was reviewed. */
  checkout?: { tree: string; head: string | null; files: FileVersion[] } | undefined;
}

export interface FileVersion {
  path: string;
  version: string | null;
}

/** How the code that resolved a finding differed from the code that it was reported on. */
export interface Fix {
  /** `null` for a finding that was withdrawn with nothing changed. */
  changed: "own-files" | "other-files" | null;
  /** The anchor's score there, or -1 if its lines had gone. */
  score: number;
}

/** What the reported code was checked out as. */
export interface Branch {
  name: string | null;
  /** The name, or else what tells one detached checkout from another. `null` is never checked out. */
  key: string | null;
}

export interface Reported {
  kind: "reported";
  finding: CheckedFinding;
  /** `dismissed` if a dismissal held for this repeat. */
  status: "open" | "dismissed";
  /** Its severity if it was grounded, misquoted nobody and came with `needs-attention`. Only then can it block. */
  objection: Severity | null;
  branch: Branch;
  /** `null` if it points at no line that the reviewed code has. */
  anchor: Anchor | null;
  /** The anchor's score before the change, or -1 if its lines were not there. Code with a higher score has the change. */
  score_before: number;
  change: ReportedChange;
  /** Left out if no reviewer read the code. `change` then stands for it. */
  content?: ReportedContent | undefined;
}

export interface Resolved {
  kind: "resolved";
  /** Its lines were on neither side of the reviewed change. */
  is_untraced: boolean;
  fix?: Fix | undefined;
  /** Set if the reviewer withdrew it, and did not just leave it out. */
  withdrawal_reason?: string | undefined;
}

export interface Dismissed {
  kind: "dismissed";
  reason: string;
  /** It holds wherever one of these is found. With `null` it holds whatever the file has. */
  anchors: Anchor[] | null;
}

export type Happening =
  | Reported
  | Dismissed
  /** The user took the dismissal back. */
  | { kind: "reopened" }
  | Resolved
  /** One of its files has been found under another name. */
  | { kind: "renamed"; from: string; to: string }
  /** Its files are as they were before its change. */
  | { kind: "put-back" }
  /** A change that was put back, or had left no trace, is there again, as after `git stash pop`. */
  | { kind: "came-back"; branch: Branch };

/** An event that has been decided, and not yet dated. */
export type NewEvent = Happening & {
  id: string;
  /** One more than that of the last event that was known. It orders events with no clock and no lock. */
  step: number;
};

export type FindingEvent = NewEvent & {
  /** ISO 8601. */
  at: string;
  /** The id of the review that caused it, if one did. */
  report: string | null;
};
