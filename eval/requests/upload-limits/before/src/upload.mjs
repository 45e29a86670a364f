import { config } from "./config.mjs";

/** The reason to refuse an upload, or null. */
export function refusal(files) {
  if (files.length === 0) return "No files";
  for (const file of files) {
    if (!config.types.includes(file.type)) return "Unsuported file type";
    if (file.bytes > config.maxBytes) return "File too large";
  }
  return null;
}
