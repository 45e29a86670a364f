import { escapeHtml, highlight } from "./html.mjs";

function phrasePattern(phrase) {
  return new RegExp(phrase.replace(/[.*+?^${}()|[\]\\]/g, "\\$&"), "iu");
}

function renderPost(post, pattern) {
  const title = highlight(post.title, pattern);
  const body = highlight(post.body, pattern);
  return `<li><h2>${title}</h2><p>${body}</p></li>`;
}

function renderSummary(count, phrase) {
  const quoted = `<q>${escapeHtml(phrase)}</q>`;
  if (count === 0) return `<p>No posts match ${quoted}.</p>`;
  if (count === 1) return `<p>1 post matches ${quoted}.</p>`;
  return `<p>${count} posts match ${quoted}.</p>`;
}

/** Posts are plain text written by members. `query` is the page's ?q= parameter. */
export function renderResults(posts, query) {
  const phrase = query.trim();
  if (phrase === "") return "<p>Type something to search for.</p>";
  const pattern = phrasePattern(phrase);
  const found = posts.filter((post) => pattern.test(post.title) || pattern.test(post.body));
  const items = found.map((post) => renderPost(post, pattern));
  return `${renderSummary(found.length, phrase)}<ul>${items.join("")}</ul>`;
}
