// Writes the JSON Schema of .codex-cc.json, for editors.
import { writeFileSync } from "node:fs";
import * as z from "zod/mini";
import { PROJECT_KEYS, projectSchema } from "../src/config/project-schema.ts";

const schema = z.toJSONSchema(projectSchema, {
  // The version that editors know best.
  target: "draft-7",
  override: ({ path, jsonSchema }) => {
    const key = PROJECT_KEYS[path.filter((step) => step !== "properties").join(".")];
    if (key) jsonSchema.description = key.description;
  },
});
writeFileSync(
  new URL("../../../plugin/codex-cc.schema.json", import.meta.url),
  `${JSON.stringify({ title: "Project settings of codex-cc", ...schema }, null, 2)}\n`,
);
