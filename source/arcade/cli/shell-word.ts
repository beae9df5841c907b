const PLAIN = /^[\p{L}\d_./=-]+$/u;

/** A word as a POSIX shell reads it, and as the arcade reads a remote command. */
export function shellWord(word: string): string {
  return PLAIN.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/**
 * The same for cmd.exe, which knows no single quotes. The word is quoted for the program's own parser, and then each
 * sign that cmd.exe would act on, those quotes included, gets a caret.
 */
export function windowsWord(word: string): string {
  if (PLAIN.test(word)) return word;
  const quoted = `"${word.replace(/(\\*)"/g, '$1$1\\"').replace(/\\+$/, '$&$&')}"`;
  return quoted.replace(/[()%!^"<>&|]/g, '^$&');
}
