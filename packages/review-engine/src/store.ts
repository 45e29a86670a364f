import type { Report } from "@codex-cc/review-schema";
import type { FindingEvent } from "./findings/events.ts";
import type { PassedWork } from "./ledger/passed.ts";
import type { Receipt } from "./ledger/receipts.ts";

/** Where a repository's findings, ledger and reports are kept. The engine touches no state file itself. */
export interface Store {
  readEvents(): FindingEvent[];
  /** The first release's reports, until `hasAdoptedReports` has been saved. */
  readUnadoptedReports(): Report[];
  /** Oldest first. */
  readReceipts(path: string): Receipt[];
  /** Of this working tree. */
  readPassed(): PassedWork | undefined;
  /** Versions of files that a gated session had written in this working tree when no review covered them. */
  readOwedVersions(): string[];
  /** Saves the fields in the order of `Additions`, and returns why it could not, if it could not. */
  save(additions: Additions): string | undefined;
}

interface Additions {
  events?: FindingEvent[];
  /** After the events, so that no receipt is ever without the finding that voids it. */
  receipts?: Receipt[];
  /** It replaces the earlier one. */
  passed?: PassedWork | undefined;
  /** They replace the earlier ones. */
  owedVersions?: string[];
  report?: Report | undefined;
  hasAdoptedReports?: boolean;
}
