/** Markup that is safe to put in the page. Only the `html` tag makes it from a report's text. */
export interface Html {
  readonly markup: string;
}

type Value = Html | string | number | false | null | undefined | readonly Value[];

/** A template tag that escapes every string given to it. Attribute values must be quoted. */
export function html(template: TemplateStringsArray, ...values: Value[]): Html {
  // The source's indentation would otherwise be a third of a large page.
  const parts = template.map((part, i) => part.replace(/\n\s+/g, "\n") + toMarkup(values[i]));
  return { markup: parts.join("") };
}

function toMarkup(value: Value): string {
  if (value === false || value === null || value === undefined) return "";
  if (typeof value === "number") return String(value);
  if (typeof value === "string") return escape(showInvisibleCharacters(value));
  return "markup" in value ? value.markup : value.map(toMarkup).join("");
}

// Characters that hide or reorder text. The two joiners stay, as emoji and some scripts need them.
const INVISIBLE = /(?![\t\n\u200C]|\u200D)[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

export function showInvisibleCharacters(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(INVISIBLE, (character) => {
    const code = character.codePointAt(0) ?? 0;
    return `<U+${code.toString(16).toUpperCase().padStart(4, "0")}>`;
  });
}

function escape(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
