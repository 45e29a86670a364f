export function leaderboard(players) {
  const sorted = players.toSorted((a, b) => b.score - a.score || a.name.localeCompare(b.name));
  return sorted.map((player, index) => ({ ...player, rank: index + 1 }));
}
