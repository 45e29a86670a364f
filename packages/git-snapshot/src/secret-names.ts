const SECRET_NAMES = [
  /(^|\/)\.env([._-][^/]*)?$|\.env$|\.dev\.vars$/,
  // Private keys and key stores.
  /(^|\/)(id_(rsa|dsa|ecdsa|ed25519)([_-][\w-]+)?|ssh_host_\w+_key)$/,
  /\.(pem|key|p8|ppk|p12|pfx|jks|keystore|kdbx)$/,
  // Logins that tools keep.
  /(^|\/)([._]netrc|\.(pgpass|pypirc|htpasswd|git-credentials|vault-token)|\.aws\/credentials)$/,
];

/** Examples and templates, and the public halves that share a private key's ending. */
const HARMLESS_NAME =
  /(^|[/._-])(example|sample|template|tmpl|tpl|dist|defaults|schema)([._-][^/]*)?$|(^|[/._-])(pub|public|pub(lic)?[_-]?key|(ca)?certs?|certificate|crt|csr|ca|(full)?chain|bundle)\.(pem|key)$/;

const BACKUP_ENDING = /(\.(bak|backup|old|orig)|~)$/;

/** Whether a file's name says that it holds credentials. No snapshot stores what is in such a file. */
export function isSecretName(path: string): boolean {
  const name = path.toLowerCase().replace(BACKUP_ENDING, "");
  return SECRET_NAMES.some((pattern) => pattern.test(name)) && !HARMLESS_NAME.test(name);
}
