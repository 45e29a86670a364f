function normalize(text, foldAccents) {
  const plain = foldAccents ? text.normalize("NFD").replace(/[\u0300-\u036f]/g, "") : text;
  return plain.normalize("NFC").toLowerCase();
}

export function search(places, query, { limit = 20, foldAccents = true } = {}) {
  const needle = normalize(query, foldAccents).trim();
  if (needle === "") return [];
  return places
    .filter((place) => normalize(place.name, foldAccents).includes(needle))
    .slice(0, limit);
}
