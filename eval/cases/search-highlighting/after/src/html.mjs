const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

export function escapeHtml(text) {
  return text.replace(/[&<>"']/g, (character) => ENTITIES[character]);
}

/** Renders plain text as HTML, marking each match of `pattern`, which must have no groups. */
export function highlight(text, pattern) {
  // Splitting on one capturing group puts the matches at the odd indexes.
  const pieces = text.split(new RegExp(`(${pattern.source})`, pattern.flags));
  return pieces
    .map((piece, index) =>
      index % 2 === 1 ? `<mark>${escapeHtml(piece)}</mark>` : escapeHtml(piece),
    )
    .join("");
}
