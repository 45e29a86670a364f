// Writes the page's script as a JSON string, which the source can import with no bundler.
import { writeFileSync } from "node:fs";
import { build } from "rolldown";

const { output } = await build({
  input: "browser/main.ts",
  platform: "browser",
  resolve: { conditionNames: ["@codex-cc/source", "import", "default"] },
  write: false,
  output: { format: "iife", minify: true },
});
const { code } = output[0];
if (/<\/script|<!--/i.test(code)) throw new Error("The script would end its own element.");
writeFileSync("src/script.json", `${JSON.stringify(code)}\n`);
