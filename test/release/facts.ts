// Programs branch on these values. Any other string is wording, an id or a path, and may change.
const FIXED_STRING =
  /\b(code|verdict|kind|severity|sandbox|level|ruleId|fingerprint|decision|hookEventName|changes\[\]\.status|checks\[\]\.name|permission_rules\[\]|max_blocks)$/;

/**
 * Lists what a program can rely on in a JSON value, one line for each field: `a.b: string` for its
 * type, or `a.b = 3` for its value. A `null` gives the name alone, since it may come to be known.
 */
export function factsOf(value: unknown, path = ""): string[] {
  if (value === null) return [FIXED_STRING.test(path) ? `${path} = null` : path];
  if (Array.isArray(value))
    return [...new Set([`${path}: array`, ...value.flatMap((each) => factsOf(each, `${path}[]`))])];
  if (typeof value === "object") {
    const fields = Object.entries(value).flatMap(([name, field]) =>
      factsOf(field, path ? `${path}.${name}` : name),
    );
    return path ? [`${path}: object`, ...fields] : fields;
  }
  const isFixed = typeof value === "string" ? FIXED_STRING.test(path) : !path.endsWith("tokens");
  return [isFixed ? `${path} = ${JSON.stringify(value)}` : `${path}: ${typeof value}`];
}

/** The facts that do not hold for `value`. */
export function brokenFacts(facts: string[], value: unknown): string[] {
  const holding = new Set(factsOf(value).flatMap((fact) => [fact, fact.split(/: | = /)[0]]));
  return facts.filter((fact) => !holding.has(fact));
}
