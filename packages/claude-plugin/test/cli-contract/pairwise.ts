/**
 * Takes one choice from each list, in few enough ways to be quick, yet so that any two choices of
 * different lists meet at least once. Options that Codex refuses together are refused as a pair.
 */
export function pairwise<Choice>(...lists: Choice[][]): Choice[][] {
  const all = lists.reduce<number[][]>(
    (rows, list) => rows.flatMap((row) => list.map((_, choice) => [...row, choice])),
    [[]],
  );
  const missing = new Set(all.flatMap(pairsOf));
  const gainOf = (row: number[]) => pairsOf(row).filter((pair) => missing.has(pair)).length;
  const chosen = [];
  while (missing.size > 0) {
    const best = all.reduce((most, row) => (gainOf(row) > gainOf(most) ? row : most));
    for (const pair of pairsOf(best)) missing.delete(pair);
    chosen.push(best.map((choice, list) => lists[list]![choice]!));
  }
  return chosen;
}

function pairsOf(row: number[]): string[] {
  const choices = row.map((choice, list) => `${list}=${choice}`);
  return choices.flatMap((first, at) =>
    choices.slice(at + 1).map((second) => `${first} ${second}`),
  );
}
