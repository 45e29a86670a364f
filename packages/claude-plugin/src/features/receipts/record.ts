// Each file of a repository has a folder of receipts, so a review reads only those of the files that changed.
import { randomBytes } from "node:crypto";
import { join } from "node:path";
import type { Workspace } from "@codex-cc/git-snapshot/internal/workspace";
import type { Receipt, RulesStamp } from "@codex-cc/review-engine";
import * as z from "zod/mini";
import { areaFolder, fileNameFor } from "../../state/layout.ts";
import { namesIn, valueOf, warnOfDamage } from "../../state/read.ts";
import { fileVersion, readRecord, rulesStamp, writeRecord } from "../../state/record.ts";
import { discard } from "../../state/write.ts";

const MAX_RECEIPTS_PER_FILE = 100;

const schema: z.ZodMiniType<Receipt> = z.object({
  path: z.string(),
  from: fileVersion,
  to: fileVersion,
  findings: z.array(z.string()),
  rules: z.optional(rulesStamp),
});

export function saveReceipts(
  home: string,
  workspace: Workspace,
  receipts: Receipt[],
  stamp: RulesStamp | undefined,
): void {
  for (const receipt of receipts.map((each) => ({ ...each, rules: stamp }))) {
    const folder = folderOf(home, workspace, receipt.path);
    const names = receiptNamesIn(folder);
    // A number orders them with no clock. Parallel sessions may take the same one, which does no harm.
    const number = String(Number.parseInt(names.at(-1) ?? "0") + 1).padStart(8, "0");
    writeRecord(join(folder, `${number}-${randomBytes(4).toString("hex")}.json`), schema, receipt);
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
    .map((name) => readRecord(join(folder, name), schema));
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
  return join(areaFolder(home, "receipts"), fileNameFor(repository), fileNameFor(path));
}
