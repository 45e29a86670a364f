import { escapeHtml } from "./html.mjs";

function phrasePattern(phrase) {
  return new RegExp(phrase.replace(/[.*+?^${}()|[\]\\]/g, "\\$&"), "iu");
}

/** Posts are plain text written by members. `query` is the page's ?q= parameter. */
export function renderResults(posts, query) {
  const phrase = query.trim();
  if (phrase === "") return "<p>Type something to search for.</p>";
  const pattern = phrasePattern(phrase);
  const items = posts
    .filter((post) => pattern.test(post.title) || pattern.test(post.body))
    .map((post) => `<li><h2>${escapeHtml(post.title)}</h2><p>${escapeHtml(post.body)}</p></li>`);
  return `<ul>${items.join("")}</ul>`;
}
