import { describe, test } from "vitest";
import {
  CONFIGURATIONS,
  expectTrueAccess,
  hasNamespaces,
  REQUIREMENTS,
  RUNS,
} from "../access/table.ts";

const rows = Object.keys(CONFIGURATIONS).flatMap((configuration) =>
  Object.keys(REQUIREMENTS).flatMap((requirements) =>
    Object.keys(RUNS).map((run) => [configuration, requirements, run]),
  ),
);

describe.skipIf(!hasNamespaces).each([false, true])("on the oldest Codex: %s", (oldestCodex) => {
  test.for(rows)(
    "with %s and the requirements %j, a %s has the access that it shows",
    async (row) => {
      await expectTrueAccess(row, { oldestCodex });
    },
  );
});
