/** Such as "1 file" or "1,200 files". */
export function count(number: number, noun: string): string {
  return `${withThousandsSeparators(number)} ${noun}${number === 1 ? "" : "s"}`;
}

// `toLocaleString` would load the locale data, which takes longer than the rest of a command's output.
function withThousandsSeparators(number: number): string {
  return String(number).replaceAll(/\B(?=(\d{3})+$)/g, ",");
}
