import assert from "node:assert/strict";
import { test } from "node:test";
import { leaderboard } from "../src/leaderboard.mjs";

const players = [
  { name: "otter", score: 70 },
  { name: "heron", score: 90 },
  { name: "lynx", score: 70 },
  { name: "vole", score: 40 },
];

test("orders by score, then name", () => {
  const names = leaderboard(players).map((row) => row.name);
  assert.deepEqual(names, ["heron", "lynx", "otter", "vole"]);
});

test("gives each player a rank", () => {
  const ranks = leaderboard(players).map((row) => row.rank);
  assert.deepEqual(ranks, [1, 2, 2, 4]);
});
