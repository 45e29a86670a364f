import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { SCRIPT } from "../../src/dashboard/assets/script.ts";
import { STYLES } from "../../src/dashboard/assets/styles.ts";

const hash = (text: string) => `sha256-${createHash("sha256").update(text).digest("base64")}`;

test("the policy's hashes are those of the script and styles", async () => {
  const source = `// What the page's Content Security Policy allows. After editing the script or the styles, write
// this file again with \`pnpm --filter @codex-cc/claude-plugin test hashes --update\`.
export const SCRIPT_HASH = "${hash(SCRIPT)}";
export const STYLES_HASH = "${hash(STYLES)}";
`;
  await expect(source).toMatchFileSnapshot("../../src/dashboard/assets/hashes.ts");
});
