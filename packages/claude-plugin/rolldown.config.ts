import { basename, dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig } from "rolldown";
import license from "rollup-plugin-license";

export default defineConfig({
  input: "src/main.ts",
  platform: "node",
  resolve: {
    conditionNames: ["@codex-cc/source", "node", "import", "default"],
    alias: {
      debug: fileURLToPath(new URL("scripts/silent-debug.cjs", import.meta.url)),
      "@secretlint/profiler": fileURLToPath(new URL("scripts/no-profiler.cjs", import.meta.url)),
      // Its main entry loads its files in a way that no bundler can follow.
      "jsonc-parser": "jsonc-parser/lib/esm/main.js",
    },
  },
  transform: { target: "node20.19" },
  output: {
    dir: "../../plugin/dist",
    cleanDir: true,
    // Starting Node's ES module loader would cost a hook with nothing to do a fifth more time.
    format: "cjs",
    dynamicImportInCjs: false,
    strict: true,
    // Parsing is the largest part of a short run.
    minify: true,
    codeSplitting: {
      groups: [
        // `status` and a hook with the gate off load one file, whichever other chunks share its modules.
        { name: "main", tags: ["$initial"] },
        // Before the snapshot, or the helpers that both use would make whatever prints load the snapshot code.
        { name: "text", test: /src[\\/]text[\\/](escape|lists)\.ts$/ },
        // Every stop under the gate takes a snapshot, and one file loads sooner than several.
        { name: "snapshot", test: /src[\\/]snapshot[\\/]take\.ts$/ },
        // The same for the rest of what a prompt or a quiet stop runs.
        { name: "gate", test: /src[\\/]hooks[\\/]gate\.ts$/ },
      ],
    },
    entryFileNames: "[name].cjs",
    // Many source files share a name, so a chunk also bears its folder's: `rescue-command.cjs`.
    chunkFileNames: ({ name, moduleIds }) => {
      const source = moduleIds.findLast((id) => basename(id, ".ts") === name);
      return source ? `${basename(dirname(source))}-[name].cjs` : "[name].cjs";
    },
  },
  plugins: [
    {
      // The preset's only dynamic import is 900 kB of cryptography, for a rule that we do not use.
      name: "leave-out-forge",
      resolveId: (id, importer, { kind }) =>
        kind === "dynamic-import" && importer?.includes("preset-recommend")
          ? { id, external: true }
          : null,
    },
    license({
      thirdParty: {
        includePrivate: false,
        output: {
          file: "../../plugin/THIRD_PARTY_NOTICES.txt",
          template: (dependencies) =>
            dependencies
              .filter(({ name }) => !name?.startsWith("@codex-cc/"))
              .map(({ name, version, license: id, licenseText }) =>
                `${name} ${version} (${id})\n\n${licenseText?.replaceAll("\r\n", "\n").trim() ?? ""}`.trim(),
              )
              .sort()
              .join(`\n\n${"-".repeat(80)}\n\n`) + "\n",
        },
      },
    }),
  ],
});
