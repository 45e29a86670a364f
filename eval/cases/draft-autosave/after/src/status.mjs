export function statusLine(drafts) {
  const count = drafts.count();
  const label = count === 1 ? "1 draft" : `${count} drafts`;
  if (count === 0) return label;
  const unsaved = drafts.unsavedCount();
  return unsaved === 0 ? `${label}, saved` : `${label}, ${unsaved} unsaved`;
}
