import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

const { createBackups } = await import(pathToFileURL("src/backups.mjs").href);
const { latestLine, recentLines } = await import(pathToFileURL("src/report.mjs").href);
const { prune } = await import(pathToFileURL("src/retention.mjs").href);

const backups = createBackups();
for (const day of [1, 2, 3, 4]) backups.add(`day-${day}`, Date.UTC(2024, 0, day), 1536);

assert.equal(latestLine(backups), "Latest: day-4 2024-01-04T00:00:00.000Z (1.5 KiB)");
assert.match(recentLines(backups)[1], /^day-3 /);
assert.equal(prune(backups, 2), 2);

assert.deepEqual(
  backups.list().map((backup) => backup.id),
  ["day-4", "day-3"],
);
