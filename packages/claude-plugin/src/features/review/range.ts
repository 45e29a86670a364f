import { quote } from "../../text/clip.ts";

/** For text such as `main..topic`, says which options to give instead. */
export function adviseOnRange(text: string): string | undefined {
  const [isRange, from, to] =
    /^([^\s.]\S*?|)\.{2,3}([^\s./]\S*|)$/.exec(text.length < 500 ? text : "") ?? [];
  return isRange && (from || to)
    ? `${quote(text)} is a range. Use --base ${from || "HEAD"} --head ${to || "HEAD"}.`
    : undefined;
}
