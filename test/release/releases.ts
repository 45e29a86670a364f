import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const FIXTURES = fileURLToPath(new URL("fixtures", import.meta.url));

/** The released commits. Each has a folder of fixtures, which `pnpm pin-release` wrote. */
export const RELEASES = readdirSync(FIXTURES);

export function readFixture(release: string, name: string) {
  return JSON.parse(readFileSync(join(FIXTURES, release, name), "utf8"));
}
