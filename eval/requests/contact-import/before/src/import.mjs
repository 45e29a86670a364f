import { normalizeEmail } from "./email.mjs";

/** Turns the rows of an uploaded sheet into contacts. */
export function readContacts(rows) {
  const contacts = [];
  let invalid = 0;
  for (const row of rows) {
    const email = normalizeEmail(row.email);
    if (email === null) {
      invalid++;
      continue;
    }
    contacts.push({ email, name: row.name ?? "" });
  }
  return { contacts, invalid };
}
