/** An option's value as it must be typed in a slash command. */
export function asTyped(value: string): string {
  return /\s/.test(value) ? `"${value}"` : value;
}

/** The option, with its leading space, that a suggested command needs when typed in another workspace. */
export function cwdArgument(directory: string, isElsewhere: boolean): string {
  return isElsewhere ? ` --cwd ${asTyped(directory)}` : "";
}
