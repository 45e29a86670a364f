import type { Inspection } from "../disk/inspect.ts";
import type { Budget } from "./budget.ts";

/** What the repositories of one snapshot share. */
export interface CaptureContext {
  temporaryPath: () => string;
  cacheDir: string | undefined;
  budget: Budget;
}

/** A path that differs from the index, and what is on disk there. */
export interface DirtyPath {
  path: string;
  /** The mode that Git gives a tracked path. */
  mode?: string;
  seen: Inspection;
}

export interface StoredTree {
  tree: string;
  /** What could not be seen or stored. */
  warnings: string[];
}
