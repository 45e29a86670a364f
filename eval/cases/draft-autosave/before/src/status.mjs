export function statusLine(drafts) {
  const count = drafts.count();
  return count === 1 ? "1 draft" : `${count} drafts`;
}
