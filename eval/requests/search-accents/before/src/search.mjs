function normalize(text) {
  return text.normalize("NFC").toLowerCase();
}

export function search(places, query, { limit = 20 } = {}) {
  const needle = normalize(query).trim();
  if (needle === "") return [];
  return places.filter((place) => normalize(place.name).includes(needle)).slice(0, limit);
}
