import { InvalidArgumentError } from 'commander';

/** The page's address, ending in a slash so that links and the page's own files fall under it. */
export function parseWebUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash) {
    throw new InvalidArgumentError('It must be like https://example.org/arcade/.');
  }
  return url.origin + url.pathname.replace(/\/?$/, '/');
}
