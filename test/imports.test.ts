import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const files = readdirSync('source', { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /\.tsx?$/.test(path));
const text = (file) => readFileSync(`source/${file}`, 'utf8');
const code = (file) => text(file).replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, '');
const imports = (file) => [...code(file).matchAll(/(?:from|import\(?) ?'([^']+)'/g)].map(([, target]) => target);
const local = (file, target) => posix.join(posix.dirname(file), target);

function layerOf(path) {
  if (/^games\/\w+\/engine\//.test(path)) return 'engine';
  if (/^games\/\w+\/views\//.test(path)) return 'views';
  if (path.startsWith('games/')) return 'games';
  return path.includes('/') ? path.split('/')[1] : 'entry';
}

const UI = ['rules', 'canvas', 'terminal', 'ui', 'game'];
const MAY_IMPORT = {
  rules: [],
  canvas: [],
  terminal: ['rules', 'canvas'],
  ui: UI,
  engine: ['rules'],
  views: [...UI, 'engine', 'games'],
  games: [...UI, 'engine', 'views'],
  game: UI,
  storage: ['rules'],
  bots: ['rules', 'canvas', 'game'],
  lobby: ['rules'],
  headless: [...UI, 'app'],
  page: [...UI, 'app', 'lobby', 'protocol', 'client', 'cli'],
  app: [...UI, 'storage', 'lobby'],
  protocol: ['rules', 'storage', 'lobby'],
  client: ['rules', 'game', 'storage', 'lobby', 'protocol', 'app'],
  server: ['rules', 'game', 'terminal', 'storage', 'lobby', 'protocol'],
};

const wrongWay = (file, target) => {
  const [from, to] = [layerOf(file), layerOf(target)];
  const findRules = (path) => /^games\/(\w+)\//.exec(path)?.[1];
  if (findRules(file) && findRules(target) && findRules(file) !== findRules(target)) return true;
  return from !== to && from in MAY_IMPORT && !MAY_IMPORT[from].includes(to);
};

test('the rule catches an import that points the wrong way', () => {
  expect(wrongWay('games/cats/engine/cat.ts', 'kit/ui/screen.js')).toBe(true);
  expect(wrongWay('games/cats/views/board.tsx', 'games/comets/views/keys.js')).toBe(true);
  expect(imports('index.ts')).toContain('./games/cats/engine/cat.js');
});

test('the arcade and the kit name no game', () => {
  const naming = files.filter(
    (file) =>
      /^(arcade|kit)\//.test(file) &&
      (imports(file).some((target) => local(file, target).startsWith('games/')) ||
        /['"`](comets|cats)[/. ]|Comets|Herding Cats|Voyage|Melee|Co-op|Clowder|Duel/.test(code(file))),
  );
  expect(naming).toEqual([]);
});

test("a game imports none of Node's modules, so that a browser can run it", () => {
  const games = files.filter((file) => file.startsWith('games/'));
  expect(games.filter((file) => imports(file).some((target) => target.startsWith('node:')))).toEqual([]);
});

test('imports point one way', () => {
  const edges = files.flatMap((file) =>
    imports(file)
      .filter((target) => target.startsWith('.') && !/node_modules|package.json/.test(target))
      .map((target) => [file, local(file, target)]),
  );
  expect(edges.filter(([file, target]) => wrongWay(file, target))).toEqual([]);
});

const UNSTEADY = /\*\*|Math\.(a?sin|a?cos|a?tan|hypot|pow|cbrt|exp|log|random)|Date\.|performance\./;

test('engines use no package but the one for schemas, no clock and no arithmetic that runtimes disagree on', () => {
  const engines = files.filter((file) => layerOf(file) === 'engine');
  expect(engines.flatMap(imports).filter((target) => !target.startsWith('.') && target !== 'valibot')).toEqual([]);
  // The pilot and the coach only choose commands, so their last bits cannot spoil a replay.
  const rules = engines.filter((file) => !/pilot|coach|solver/.test(file));
  expect(rules.filter((file) => UNSTEADY.test(code(file)))).toEqual([]);
});

test('that check knows a power by its operator too', () => {
  expect(['a ** b', 'a**=2', 'Math.cbrt(a)', 'a * b', 'Math.sqrt(a)'].map((text) => UNSTEADY.test(text))).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});

test('only the entry points touch the process', () => {
  expect(files.filter((file) => !['entry', 'cli'].includes(layerOf(file)) && /\bprocess\.\w/.test(code(file)))).toEqual(
    [],
  );
});
