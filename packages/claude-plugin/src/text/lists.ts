import { showPath } from "@codex-cc/git-snapshot/internal/snapshots";

/** The first lines of a list, and how many more there are. */
export function shortList(lines: string[], limit: number, more: string = ""): string[] {
  if (lines.length <= limit) return lines;
  return [...lines.slice(0, limit), `… and ${lines.length - limit} more${more}`];
}

export function pathList(paths: string[], limit: number): string {
  return shortList(paths.map(showPath), limit).join(", ");
}

/** Lines up rows in columns. */
export function table(rows: string[][], indent: string = ""): string {
  const widths = (rows[0] ?? []).map((_, column) =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0)),
  );
  const line = (row: string[]) =>
    row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ");
  return rows.map((row) => indent + line(row).trimEnd()).join("\n");
}

/** Leaves out those that are empty or absent. */
export function joinLines(...lines: (string | false | null | undefined)[]): string {
  return lines.filter(Boolean).join("\n");
}
