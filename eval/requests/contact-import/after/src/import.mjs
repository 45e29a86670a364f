import { normalizeEmail } from "./email.mjs";

/** Turns the rows of an uploaded sheet into contacts. */
export function readContacts(rows) {
  const byEmail = new Map();
  let duplicates = 0;
  let invalid = 0;
  for (const row of rows) {
    const email = normalizeEmail(row.email);
    if (email === null) {
      invalid++;
      continue;
    }
    if (byEmail.has(email)) duplicates++;
    byEmail.set(email, { email, name: row.name ?? "" });
  }
  return { contacts: [...byEmail.values()], invalid, duplicates };
}
