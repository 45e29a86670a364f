export const SCHEMA = `
  CREATE TABLE tickets (
    id INTEGER PRIMARY KEY,
    account_id INTEGER NOT NULL,
    subject TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('open', 'pending', 'closed')),
    created_at INTEGER NOT NULL,
    updated_at INTEGER NOT NULL
  )
`;
