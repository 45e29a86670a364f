// Each file of a repository has a folder of receipts, so a review reads only those of the files that changed.
import { randomBytes } from "node:crypto";
import { join } from "node:path";
import type { Workspace } from "@codex-cc/git-snapshot/internal/workspace";
import type { PassedWork, Receipt } from "@codex-cc/review-engine";
import * as z from "zod/mini";
import {
  areaFolder,
  checkoutFile,
  fileNameFor,
  stateFolderOf,
  stateNameOf,
} from "../../state/layout.ts";
import { namesIn, valueOf, warnOfDamage } from "../../state/read.ts";
import { fileVersion, objectId, readRecord, writeRecord } from "../../state/record.ts";
import { discard } from "../../state/write.ts";

const MAX_RECEIPTS_PER_FILE = 100;

const change = {
  path: z.string(),
  renamed_from: z.optional(z.string()),
  from: fileVersion,
  to: fileVersion,
  has_others_lines: z.optional(z.boolean()),
  rules: z.optional(
    z.object({
      version: fileVersion,
      others: z.optional(z.string()),
      commit: objectId,
      dismissals: z.optional(z.array(z.string())),
    }),
  ),
};

const receiptSchema: z.ZodMiniType<Receipt> = z.object({
  ...change,
  keys: z.optional(z.array(z.string())),
  findings: z.array(z.string()),
  is_from_claude: z.optional(z.boolean()),
});

const passedSchema: z.ZodMiniType<PassedWork> = z.object({
  bookmark: z.object({ reflog: z.nullable(z.string()), stashes: z.array(z.string()) }),
  files: z.array(
    z.object({
      ...change,
      session: z.string(),
      unmerged: z.optional(z.array(fileVersion)),
      holder: z.optional(z.object({ kind: z.enum(["stash", "commit"]), id: objectId })),
    }),
  ),
});

const owedSchema = z.object({ versions: z.array(z.string()) });

export function readPassedWork(home: string, root: string): PassedWork | undefined {
  return valueOf(readRecord(passedFileOf(home, root), passedSchema));
}

export function savePassedWork(home: string, root: string, passed: PassedWork): void {
  writeRecord(passedFileOf(home, root), passedSchema, passed);
}

export function readOwedVersions(home: string, root: string): string[] {
  return valueOf(readRecord(checkoutFile(home, root, "owed"), owedSchema))?.versions ?? [];
}

export function saveOwedVersions(home: string, root: string, versions: string[]): void {
  writeRecord(checkoutFile(home, root, "owed"), owedSchema, { versions });
}

export function saveReceipts(home: string, workspace: Workspace, receipts: Receipt[]): void {
  for (const receipt of receipts) {
    const folder = folderOf(home, workspace, receipt.path);
    const names = receiptNamesIn(folder);
    // A number orders them with no clock. Parallel sessions may take the same one, which does no harm.
    const number = String(Number.parseInt(names.at(-1) ?? "0") + 1).padStart(8, "0");
    writeRecord(
      join(folder, `${number}-${randomBytes(4).toString("hex")}.json`),
      receiptSchema,
      receipt,
    );
    for (const name of names.slice(0, 1 - MAX_RECEIPTS_PER_FILE)) discard(join(folder, name));
  }
}

/** Oldest first. */
export function readReceipts(
  home: string,
  workspace: Workspace,
  path: string,
): { receipts: Receipt[]; warnings: string[] } {
  const folder = folderOf(home, workspace, path);
  const all = receiptNamesIn(folder)
    .slice(-MAX_RECEIPTS_PER_FILE)
    .map((name) => readRecord(join(folder, name), receiptSchema));
  return {
    receipts: all.flatMap((stored) => valueOf(stored) ?? []).filter((each) => each.path === path),
    warnings: warnOfDamage(all, "What it covered is reviewed again."),
  };
}

function receiptNamesIn(folder: string): string[] {
  return namesIn(folder)
    .filter((name) => /^\d{8}-\w+\.json$/.test(name))
    .sort();
}

function folderOf(home: string, { repository }: Workspace, path: string): string {
  return join(stateFolderOf(home, "receipts", repository), fileNameFor(path));
}

function passedFileOf(home: string, root: string): string {
  return join(areaFolder(home, "approvals"), `${stateNameOf(home, root)}.json`);
}
