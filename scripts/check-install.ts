// Installs the committed project outside the checkout, by each route in docs/scripting.md, and uses it.
// It needs the package registry, and pnpm on PATH.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { checkout, Machine, writeFiles } from "@codex-cc/testkit";
import { EXAMPLE_OUTPUT, LIBRARIES, type Library, runExample } from "./readme-example.ts";

const { devDependencies, packageManager } = JSON.parse(
  readFileSync(join(checkout, "package.json"), "utf8"),
);
const GIT_URL = `git+${pathToFileURL(checkout).href.replace(/\/$/, "")}`;

await check(
  "The four tarballs pass publint, install with npm, type-check and work",
  async (machine, consumer) => {
    const folder = machine.folder("tarballs");
    for (const library of LIBRARIES)
      run(join(checkout, "packages", library), "pnpm", "pack", "--pack-destination", folder);
    const tarballs = readdirSync(folder).map((name) => join(folder, name));
    for (const tarball of tarballs) run(checkout, "pnpm", "exec", "publint", "--strict", tarball);

    const tools = ["typescript", "@types/node"].map((name) => `${name}@${devDependencies[name]}`);
    run(consumer, "npm", "install", ...tarballs, ...tools);
    for (const library of LIBRARIES) {
      await expectExample(machine, library, consumer);
      readFileSync(join(consumer, "node_modules", "@codex-cc", library, "LICENSE"));
    }
    writeFiles(consumer, {
      "use.ts": `import { runTask } from "@codex-cc/codex-runner";
      import { takeSnapshot } from "@codex-cc/git-snapshot";
      import { parseReview } from "@codex-cc/review-schema";
      import { readTranscript } from "@codex-cc/transcript-import";
      export const words: string[] = [(await takeSnapshot(".")).kind, parseReview("").verdict, (await readTranscript("")).cwd];
      // @ts-expect-error The sandbox is required. If the types were missing, this would pass.
      await runTask({ cwd: ".", prompt: "" });`,
    });
    run(
      consumer,
      "npx",
      "tsc",
      "--noEmit",
      "--strict",
      "--module",
      "nodenext",
      "--types",
      "node",
      "use.ts",
    );
  },
);

// The fourth depends on a sibling, which a Git URL cannot supply.
for (const library of ["git-snapshot", "codex-runner", "review-schema"] as const) {
  await check(
    `${library} installs from a Git URL with pnpm, and works`,
    async (machine, consumer) => {
      run(
        consumer,
        "pnpm",
        "add",
        `--allow-build=@codex-cc/${library}@${GIT_URL}`,
        `${GIT_URL}#path:packages/${library}`,
      );
      await expectExample(machine, library, consumer);
    },
  );
}

await check(
  "The repository's Git URL installs a working codex-cc with npm",
  async (machine, consumer) => {
    run(consumer, "npm", "install", GIT_URL);
    const program = join(consumer, "node_modules", ".bin", "codex-cc");
    const { stdout, stderr } = await machine.run(program, ["rescue", "Go."], {
      cwd: machine.repository().root,
    });
    if (!stdout.startsWith("Done.\n\nNo files changed.")) throw new Error(stdout + stderr);
  },
);

async function check(
  claim: string,
  prove: (machine: Machine, consumer: string) => Promise<void>,
): Promise<void> {
  const machine = await Machine.start();
  try {
    const manifest = JSON.stringify({ private: true, type: "module", packageManager });
    await prove(machine, machine.folder("consumer", { "package.json": manifest }));
    console.log(`ok: ${claim}`);
  } finally {
    await machine.close();
  }
}

async function expectExample(machine: Machine, library: Library, consumer: string): Promise<void> {
  const output = await runExample(machine, library, consumer);
  if (!EXAMPLE_OUTPUT[library].test(output))
    throw new Error(`The example of ${library} printed:\n${output}`);
}

// Package managers get the real environment, for its registry settings. Codex never does.
function run(cwd: string, program: string, ...args: string[]): void {
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });
}
