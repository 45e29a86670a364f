// In messages and commands, people put credentials of no known form, which only a label gives away.
// In code these rules would hide ordinary assignments from the reviewer.

import { maskOf, maskSecrets } from "../change/mask.ts";

const LABELLED =
  /(?<=(?<![\w[-])([\w-]{0,40}(?:pass|pwd|secret|token|key|bearer|authorization)[\w-]{0,20})["']?(=| = |: {0,3}| is | ))("[^"\n]+"|'[^'\n]+'|`[^`\n]+`|[^\s"'`:=](?:[^\s"'`]|'(?=\w))*)/gi;
const PASSWORD_LABEL = /passw|passphrase|secret|(^|[_-])(pass|pwd)$/i;
/** As in `curl -u me:x`, `mysql -px` and `docker login -p x`. */
const AFTER_OPTION =
  /( (?:-u|--user) ["']?[^\s:]{1,80}:|\bmysql\w* (?:[^;&|\n]{0,200}? )?-p|\b(?:sshpass|login) (?:[^;&|\n]{0,200}? )?-p |Authorization: Basic )(?!["']?[$[])["']?[^\s"']{4,}/g;

export async function maskTyped(text: string): Promise<string> {
  const mask = maskOf("value");
  return (await maskSecrets(text))
    .replaceAll(AFTER_OPTION, `$1${mask}`)
    .replaceAll(LABELLED, (value, label: string, link: string) =>
      isCredential(label, link, value) ? mask : value,
    );
}

/** "The password is required" and `primary_key=True` have none. */
function isCredential(label: string, link: string, written: string): boolean {
  const value = written.replaceAll(/^["'`]|["'`.,;)]+$/g, "");
  const isVariable = value.startsWith("$") && !written.startsWith("'");
  if (value.length < 4 || isVariable || /^(<|\[secret|true$|false$|null$)/i.test(value))
    return false;
  const isAssigned = link === "=" || (link.startsWith(":") && /^["']/.test(written));
  if (PASSWORD_LABEL.test(label) && isAssigned) return true;
  if (/^[A-Z\d_]+$/.test(label) && isAssigned) return /\D/.test(value) || value.length >= 8;
  // "pass" and "key" are also in words such as "passes" and "keyboard".
  const isLabel = PASSWORD_LABEL.test(label) || /(token|key|bearer|authorization)$/i.test(label);
  return isLabel && value.length >= 6 && /\d/.test(value) && /[a-z]/i.test(value);
}
