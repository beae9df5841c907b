/** Whether data from outside is what JSON writes between braces: neither null nor an array. */
export function isPlainObject(data: unknown): data is Readonly<Record<string, unknown>> {
  return typeof data === 'object' && data !== null && !Array.isArray(data);
}
