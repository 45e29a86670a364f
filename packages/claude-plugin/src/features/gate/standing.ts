import { checkoutFile } from "../../state/layout.ts";
import { readUnchecked, writeUnchecked } from "../../state/unchecked.ts";

/** How the checkout stood after its last stop, in any session. */
export interface Standing {
  /** The open ones. */
  findings: string[];
  /** What the last review came to. `reviewed` is anything but an approval. */
  last: "approved" | "reviewed" | undefined;
}

export function readStanding(home: string, root: string): Standing | undefined {
  return readUnchecked(checkoutFile(home, root, "status"));
}

export function saveStanding(home: string, root: string, standing: Standing): void {
  writeUnchecked(checkoutFile(home, root, "status"), standing);
}
