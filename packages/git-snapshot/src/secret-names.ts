const SECRET_NAMES = [
  /(^|\/)\.(env|dev\.vars)([._-][^/]*)?$|\.env$/,
  // Private keys and key stores.
  /(^|\/)(id_(rsa|dsa|ecdsa|ed25519)([_-][\w-]+)?|ssh_host_\w+_key)$/,
  /\.(pem|key|p8|ppk|p12|pfx|jks|keystore|kdbx)$/,
  // Logins that tools keep.
  /(^|\/)([._]netrc|\.(pgpass|pypirc|htpasswd|git-credentials|vault-token)|\.aws\/credentials)$/,
];

const HARMLESS_NAMES = [
  /(^|[/._-])(example|sample|template|tmpl|tpl|dist|defaults|schema)([._-][^/]*)?$|\.d\.ts$/,
  // Public keys and certificates, which share a private key's endings.
  /(^|[/._-])pub(lic)?([_-]?key)?\.(pem|key)$/,
  /(^|[/._-])((root)?ca|(ca)?certs?|certificate|crt|csr|(full)?chain|bundle|dhparams?)\.pem$/,
];

const BACKUP_ENDING = /(\.(bak|backup|old|orig)|~)$/;

/** Whether a file's name says that it holds credentials. No snapshot stores what is in such a file. */
export function isSecretName(path: string): boolean {
  const name = path.toLowerCase().replace(BACKUP_ENDING, "");
  const matches = (pattern: RegExp) => pattern.test(name);
  return SECRET_NAMES.some(matches) && !HARMLESS_NAMES.some(matches);
}
