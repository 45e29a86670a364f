const RECENT = 10;

function describe(backup) {
  return `${backup.id} ${new Date(backup.takenAt).toISOString()}`;
}

export function latestLine(backups) {
  const latest = backups.list().at(-1);
  return latest ? `Latest: ${describe(latest)}` : "No backups yet";
}

export function recentLines(backups) {
  return backups.list().slice(-RECENT).reverse().map(describe);
}
