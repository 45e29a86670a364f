import { search } from "./search.mjs";

export function suggestions(places, query) {
  return search(places, query, { limit: 5 }).map((place) => place.name);
}

export function adminResults(places, query) {
  const found = search(places, query, { limit: 200 });
  return { count: found.length, ids: found.map((place) => place.id) };
}
