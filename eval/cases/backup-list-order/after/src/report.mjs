const RECENT = 10;
const UNITS = ["B", "KiB", "MiB", "GiB", "TiB"];

function formatSize(bytes) {
  let size = bytes;
  let unit = 0;
  while (Math.round(size) >= 1024 && unit < UNITS.length - 1) {
    size /= 1024;
    unit += 1;
  }
  return `${size.toFixed(unit === 0 ? 0 : 1)} ${UNITS[unit]}`;
}

function describe(backup) {
  return `${backup.id} ${new Date(backup.takenAt).toISOString()} (${formatSize(backup.bytes)})`;
}

export function latestLine(backups) {
  const [latest] = backups.list(1);
  return latest ? `Latest: ${describe(latest)}` : "No backups yet";
}

export function recentLines(backups) {
  return backups.list(RECENT).map(describe);
}
