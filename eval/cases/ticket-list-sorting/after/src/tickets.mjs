export const SORT_COLUMNS = new Map([
  ["created", "created_at"],
  ["updated", "updated_at"],
  ["subject", "subject"],
]);

/**
 * `db.all(sql, values)` resolves to the rows, binding `values` to the ? placeholders.
 * `options` must come from parseListOptions.
 */
export function findTickets(db, accountId, options) {
  const { status, sort, direction } = options;
  const conditions = ["account_id = ?"];
  const values = [accountId];
  if (status !== null) {
    conditions.push("status = ?");
    values.push(status);
  }
  const column = SORT_COLUMNS.get(sort);
  return db.all(
    `SELECT id, subject, status FROM tickets WHERE ${conditions.join(" AND ")} ORDER BY ${column} ${direction}, id`,
    values,
  );
}
