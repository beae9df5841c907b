import { expect, test } from 'vitest';
import { versionOf } from '../../../source/arcade/protocol/version.js';
import { GAMES } from '../../../source/games/catalogue.js';
import { SOUNDS } from '../../../source/games/comets/views/sounds.js';
import { choose, KEYS, QUICK_WIN, remote, sit, startArcade } from '../test-arcade.js';
import { makeKey } from '../test-client.js';
import { browse, newSecret, openPage } from './test-page.js';

const CLOWDER = ['cats', '--mode', 'clowder', '--seed', 'a'];
const logins = ({ events }) => events.filter(({ event }) => event === 'login').map(({ fingerprint }) => fingerprint);
const codeFor = async (arcade, key) => (await remote(arcade, 'pair', { key })).stdout.trim();

/** Answers with the server's welcome, or its farewell. */
async function visit(arcade, login, version = versionOf(GAMES)) {
  const { say, lines, socket } = await openPage(arcade, login);
  say({ type: 'hello', version });
  const verdict = () => lines.map((line) => JSON.parse(line)).find(({ type }) => /welcome|farewell/.test(type));
  await expect.poll(verdict).toBeDefined();
  socket.close();
  return verdict();
}

test('a browser stays one player, who can be banned, and its secrets are in no log or message', async () => {
  const arcade = await startArcade({ web: {} });
  const first = await browse(arcade);
  await first.sees('Herding Cats');
  await visit(arcade, { token: first.token });
  await visit(arcade);
  const [player, again, other] = logins(arcade);
  expect([again === player, other === player]).toEqual([true, false]);
  await arcade.storage.setBanStatus(player, 'banned');
  expect(await visit(arcade, { token: first.token })).toMatchObject({
    sentence: expect.stringContaining('banned'),
    next: 'wait',
  });
  expect(logins(arcade)).toHaveLength(3);
  expect(JSON.stringify([arcade.events, first.route.heard])).not.toContain(first.token);
});

test('a private arcade takes only a browser joined to a key that is still listed, and a code works once', async () => {
  const authorizedKeys = new Set();
  const arcade = await startArcade({ web: { authorizedKeys } });
  const code = await codeFor(arcade, makeKey());
  authorizedKeys.add(logins(arcade)[0]);
  const { token, farewell } = await openPage(arcade);
  expect(await farewell).toMatchObject({ next: 'code' });
  expect((await visit(arcade, { token, code })).type).toBe('welcome');
  expect((await visit(arcade, { token })).type).toBe('welcome');
  expect(new Set(logins(arcade))).toEqual(authorizedKeys);
  expect((await visit(arcade, { code })).sentence).toContain('wrong, used');
  authorizedKeys.clear();
  expect((await visit(arcade, { token })).sentence).toContain('private');
  expect(JSON.stringify(arcade.events)).not.toContain(code);
});

test('after a hundred guesses even the right code must wait', async () => {
  const arcade = await startArcade({ web: {} });
  const code = await codeFor(arcade, makeKey());
  for (let guess = 0; guess < 100; guess++)
    expect((await visit(arcade, { code: 'aaaa-aaaa' })).sentence).toContain('wrong,');
  expect((await visit(arcade, { code })).sentence).toContain('Too many');
});

test('a guest gets no code, nor does anyone where there is no page', async () => {
  expect((await remote(await startArcade({ web: {} }), 'pair')).stderr).toContain('SSH key');
  expect((await remote(await startArcade(), 'pair', { key: makeKey() })).stderr).toContain('no page');
});

test('a client of another version is told what to do', async () => {
  const arcade = await startArcade({ web: {} });
  const own = versionOf(GAMES);
  for (const other of [{ protocol: own.protocol + 1 }, { rules: own.rules.replace('@1', '@9') }]) {
    expect(await visit(arcade, {}, { ...own, ...other })).toMatchObject({
      next: 'update',
      sentence: expect.stringContaining(`npx arcade-tui@${own.release} connect`),
    });
  }
  expect((await visit(arcade, {}, { ...own, release: '99.0.0' })).type).toBe('welcome');
});

test('touch controls come only with a ship, on the keys as they are bound, and a name asks for a keyboard', async () => {
  const arcade = await startArcade({ web: {} });
  const token = newSecret();
  await visit(arcade, { token });
  await arcade.storage.changeSettings(logins(arcade)[0], { 'key:comets.fire': ['k'] });
  const page = await browse(arcade, { token, words: ['comets', '--mode', 'classic', '--seed', 'a'] });
  await expect
    .poll(() => Object.fromEntries(page.state()?.pad?.map(({ name, key }) => [name, key]) ?? []))
    .toEqual({ left: 'left', right: 'right', thrust: 'up', fire: 'k' });
  page.type('k');
  await expect.poll(() => page.notes.flatMap(({ sounds }) => sounds ?? [])).toContainEqual(SOUNDS.fire);
  page.type(KEYS.escape);
  await expect.poll(page.state).toEqual({ depth: 0 });
  await page.sees('❯ Continue');
  await choose(page, 'Settings');
  await page.sees('❯ Name');
  page.type(KEYS.enter);
  await expect.poll(() => page.notes.findLast(({ question }) => question)?.question.label).toBe('Your name');
});

test('a live game and a replay open by id, in a browser and over SSH, and show their links', async () => {
  const arcade = await startArcade({ web: {} });
  const player = await browse(arcade, { words: CLOWDER });
  await player.sees('Turn 1');
  const share = player.state().share.words;
  await expect.poll(() => arcade.lobby.directory.crowd.people[0]?.match).toBeTruthy();
  const watcher = await sit(arcade, { command: share.join(' ') });
  await watcher.sees(/Turn 1[\s\S]*LIVE/);
  watcher.type('c');
  await watcher.sees(`https://arcade.example/#${share.join('/')}`);

  await remote(arcade, QUICK_WIN.command, { key: makeKey(), input: QUICK_WIN.input });
  const [{ id }] = await arcade.storage.recent(logins(arcade).at(-1), 1);
  const viewer = await browse(arcade, { words: ['replay', id] });
  await viewer.sees('Replay');
  viewer.type('c');
  await expect.poll(() => viewer.notes.findLast(({ shared }) => shared)?.shared.words).toEqual(['replay', id]);
  expect((await remote(arcade, 'replay abc123')).stderr).toContain('no replay');
  expect((await remote(arcade, 'watch no:body')).stderr).toContain('has left');
});

test('at shutdown a page is told to try again', async () => {
  const arcade = await startArcade({ web: {} });
  const { link } = await browse(arcade);
  await arcade.close();
  expect(link.store.getState().why).toMatchObject({
    next: 'retry',
    sentence: expect.stringContaining('shutting down'),
  });
});
