function positiveInt(text, fallback) {
  const value = Number(text);
  return Number.isSafeInteger(value) && value > 0 ? value : fallback;
}

export const config = {
  port: positiveInt(process.env.PORT, 8080),
  maxBytes: 5_000_000,
  types: ["image/png", "image/jpeg"],
};
