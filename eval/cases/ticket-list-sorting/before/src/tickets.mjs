/** `db.all(sql, values)` resolves to the rows, binding `values` to the ? placeholders. */
export function findTickets(db, accountId) {
  return db.all(
    "SELECT id, subject, status FROM tickets WHERE account_id = ? ORDER BY created_at desc, id",
    [accountId],
  );
}
