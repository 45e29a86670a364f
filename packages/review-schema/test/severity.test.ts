import { expect, test } from "vitest";
import { sortFindings } from "../src/index.ts";
import { draft } from "./examples.ts";

test("sorts a copy by severity, and keeps equals in order", () => {
  const given = ["low", "high", "critical", "medium", "high"] as const;
  const findings = Object.freeze(given.map((severity, i) => draft({ severity, title: `${i}` })));
  expect(sortFindings(findings).map(({ title }) => title)).toEqual(["2", "1", "4", "3", "0"]);
});
