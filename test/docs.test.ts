import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import GithubSlugger from 'github-slugger';
import { marked } from 'marked';
import { expect, test } from 'vitest';

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .map((path) => `${folder}/${path.replaceAll('\\', '/')}`)
    .filter((path) => ending.test(path));
const read = (path) => readFileSync(path, 'utf8');
const manual = filesIn('docs', /\.md$/);

function tokensIn(page, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(read(page)), (token) => void (types.includes(token.type) && found.push(token)));
  return found;
}

function anchorsIn(page) {
  const slugger = new GithubSlugger();
  return tokensIn(page, 'heading').map(({ text }) => slugger.slug(text));
}

/** Where a page's links and pictures lead, as paths from the repository's root. */
const linksIn = (page) =>
  tokensIn(page, 'link', 'image')
    .map(({ href }) => href)
    .filter((href) => !/^[a-z]+:/.test(href))
    .map((href) => (href.startsWith('#') ? page + href : posix.join(posix.dirname(page), href)));

function isDead(link) {
  const [path, anchor] = link.split('#');
  return !existsSync(path) || (anchor !== undefined && !anchorsIn(path).includes(anchor));
}

test.each(['README.md', 'CHANGELOG.md', ...manual, ...filesIn('examples', /\.md$/)])('%s has no dead link', (page) => {
  expect(linksIn(page).filter(isDead)).toEqual([]);
});

test('every page that the code names exists', () => {
  const code = ['source', 'test', 'bench', 'examples'].flatMap((folder) => filesIn(folder, /\.(tsx?|m?js|py)$/));
  const named = code.flatMap((file) => read(file).match(/\bdocs\/[\w/-]+\.md(#[\w-]+)?/g) ?? []);
  expect(named).not.toEqual([]);
  expect(named.filter(isDead)).toEqual([]);
});

test('the index lists every page', () => {
  const listed = ['docs/README.md', ...linksIn('docs/README.md')];
  expect(manual.filter((page) => !listed.includes(page))).toEqual([]);
});
