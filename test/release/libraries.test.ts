import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { checkout, writeFiles } from "@codex-cc/testkit";
import { useScratch } from "@codex-cc/testkit/vitest";
import { describe, expect, test } from "vitest";
import { FIXTURES, readFixture, RELEASES } from "./releases.ts";

type Exports = { values: string[]; types: string[]; files: string[] };

// Assignment does not notice that an optional field has gone, so every field is listed by its path.
const FIELD_PATHS = `
type Opaque = string | number | boolean | Uint8Array | AbortSignal | Map<any, any> | { _zod: any };
type Fields<T, Depth extends unknown[] = []> =
  Depth["length"] extends 6 ? never
  : T extends Opaque ? never
  : T extends Promise<infer Value> | readonly (infer Value)[] ? Fields<Value, [...Depth, 0]>
  : T extends ((...args: infer Args) => infer Result) | (new (...args: infer Args) => infer Result)
    ? \`(\${Fields<Args[number], [...Depth, 0]>})\` | \`=> \${Fields<Result, [...Depth, 0]>}\`
  : T extends object
    ? { [Key in keyof T & string]-?: Key | \`\${Key}.\${Fields<T[Key], [...Depth, 0]>}\` }[keyof T & string]
  : never;
declare function lostFields<Before, After>(): Exclude<Fields<Before>, Fields<After>>[];
`;

describe.each(RELEASES)("a program written for %s", (release) => {
  const libraries = Object.entries<Exports>(readFixture(release, "exports.json"));

  test.each(libraries)("finds every export of %s", async (library, { values, files }) => {
    const root = join(checkout, "packages", library);
    expect(Object.keys(await import(join(root, "src", "index.ts")))).toEqual(
      expect.arrayContaining(values),
    );
    const { resolve } = createRequire(join(root, "package.json"));
    expect(files.filter((file) => !existsSync(resolve(`@codex-cc/${library}/${file}`)))).toEqual(
      [],
    );
  });

  test("still type-checks", () => {
    const folder = useScratch();
    cpSync(join(FIXTURES, release, "types"), folder, { recursive: true });
    // The one addition to a released union: a run that used to get the wrong access now fails.
    const errorTypes = join(folder, "codex-runner", "error.d.ts");
    const released = readFileSync(errorTypes, "utf8");
    writeFileSync(errorTypes, released.replace("type CodexErrorCode =", '$& "sandbox" |'));
    for (const [library, exports] of libraries) {
      const root = join(checkout, "packages", library);
      symlinkSync(root, join(folder, library, "current"), "junction");
      symlinkSync(join(root, "node_modules"), join(folder, library, "node_modules"), "junction");
      writeFiles(folder, { [`${library}/program.ts`]: programUsing(exports) });
    }
    writeFiles(folder, {
      "package.json": '{ "type": "module" }',
      "tsconfig.json": JSON.stringify({
        extends: join(checkout, "tsconfig.json"),
        // With the check skipped, a released type whose import had gone would become `any`.
        compilerOptions: {
          skipLibCheck: false,
          typeRoots: [join(checkout, "node_modules", "@types")],
        },
        include: ["*/program.ts"],
      }),
    });
    const tsc = join(checkout, "node_modules", "typescript", "bin", "tsc");
    const { status, stdout } = spawnSync(process.execPath, [tsc], {
      cwd: folder,
      encoding: "utf8",
    });
    expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
  });
});

/** Uses each value of today's library as its released type, and names each released type. */
function programUsing({ values, types }: Exports): string {
  const keepsFields = (name: string, prefix: string) =>
    `export const fieldsOf_${name}: never[] = lostFields<${prefix}released.${name}, ${prefix}current.${name}>();`;
  return [
    'import type * as released from "./index.js";',
    'import * as current from "./current/src/index.ts";',
    FIELD_PATHS,
    ...values.map((name) => `export const ${name}: typeof released.${name} = current.${name};`),
    ...values.map((name) => keepsFields(name, "typeof ")),
    ...types.map((name) => keepsFields(name, "")),
  ].join("\n");
}
