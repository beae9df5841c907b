import { expect, test } from 'vitest';
import { choose, KEYS, QUICK_WIN, remote, sit, startArcade } from '../test-arcade.js';
import { makeKey } from '../test-client.js';
import { browse, openPage } from './test-page.js';

const CLOWDER = ['cats', '--mode', 'clowder', '--seed', 'a'];
const logins = ({ events }) => events.filter(({ event }) => event === 'login').map(({ fingerprint }) => fingerprint);
const visit = async (arcade, hello) => (await openPage(arcade, { words: ['--version'], ...hello })).farewell;
const codeFor = async (arcade, key) => (await remote(arcade, 'pair', { key })).stdout.trim();

test('a browser stays one player, who can be banned, and its secrets are in no log or message', async () => {
  const arcade = await startArcade({ web: {} });
  const first = await browse(arcade);
  await first.sees('Clowder');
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
  const said = JSON.stringify([arcade.events, first.notes, first.output(), first.socket.url]);
  expect([said.includes(first.token), said.includes(first.tab)]).toEqual([false, false]);
});

test('a private arcade takes only a browser joined to a key that is still listed, and a code works once', async () => {
  const authorizedKeys = new Set();
  const arcade = await startArcade({ web: { authorizedKeys } });
  const code = await codeFor(arcade, makeKey());
  authorizedKeys.add(logins(arcade)[0]);
  const { token, farewell } = await openPage(arcade);
  expect(await farewell).toMatchObject({ next: 'code' });
  expect((await visit(arcade, { token, code })).sentence).toBe('');
  expect((await visit(arcade, { token })).sentence).toBe('');
  expect(new Set(logins(arcade))).toEqual(authorizedKeys);
  expect((await visit(arcade, { code })).sentence).toContain('wrong, used');
  authorizedKeys.clear();
  expect((await visit(arcade, { token })).sentence).toContain('private');
  expect(JSON.stringify(arcade.events)).not.toContain(code);
});

test('after five guesses even the right code must wait', async () => {
  const arcade = await startArcade({ web: {} });
  const code = await codeFor(arcade, makeKey());
  for (let guess = 0; guess < 5; guess++)
    expect((await visit(arcade, { code: 'aaaa-aaaa' })).sentence).toContain('wrong,');
  expect((await visit(arcade, { code })).sentence).toContain('Too many');
});

test('a guest gets no code, nor does anyone where there is no page', async () => {
  expect((await remote(await startArcade({ web: {} }), 'pair')).stderr).toContain('SSH key');
  expect((await remote(await startArcade(), 'pair', { key: makeKey() })).stderr).toContain('no page');
});

test('a tab that comes back takes its game over from a connection that the server thought alive', async () => {
  const arcade = await startArcade({ web: {} });
  const lost = await browse(arcade, { words: CLOWDER });
  await lost.sees('Turn 1');
  lost.type('5');
  await lost.sees('Turn 2');
  const { resume } = lost.state();
  const back = await browse(arcade, { token: lost.token, tab: lost.tab, words: resume });
  await back.sees('Turn 2');
  expect(await lost.farewell).toMatchObject({ next: 'wait' });
  expect([lost.state().resume, back.state().resume]).toEqual([resume, resume]);
});

test('touch controls come only with a ship, on the keys as they are bound, and a name asks for a keyboard', async () => {
  const arcade = await startArcade({ web: {} });
  const { token, farewell } = await openPage(arcade, { words: ['--version'] });
  await farewell;
  await arcade.storage.changeSettings(logins(arcade)[0], { 'key:comets.fire': ['k'] });
  const page = await browse(arcade, { token, words: ['comets', '--mode', 'classic', '--seed', 'a'] });
  await expect
    .poll(() => page.state()?.pad)
    .toEqual({ left: 'left', right: 'right', thrust: 'up', fire: 'k', pause: 'p' });
  page.type('k');
  await expect.poll(() => page.notes.flatMap(({ sounds }) => sounds ?? [])).toContain('fire');
  page.type(KEYS.escape);
  await expect.poll(page.state).toEqual({});
  await choose(page, 'Settings');
  await page.sees('❯ Name');
  page.type(KEYS.enter);
  await expect.poll(page.state).toEqual({ typing: 'Your name' });
});

test('a live game and a replay open by id, in a browser and over SSH, and show their links', async () => {
  const arcade = await startArcade({ web: {} });
  const player = await browse(arcade, { words: CLOWDER });
  await player.sees('Turn 1');
  const { share } = player.state();
  const watcher = await sit(arcade, { command: share.join(' ') });
  await watcher.sees(/Turn 1[\s\S]*LIVE/);
  watcher.type('c');
  await watcher.sees(`https://arcade.example/#${share.join('/')}`);

  await remote(arcade, QUICK_WIN.command, { key: makeKey(), input: QUICK_WIN.input });
  const [{ id }] = await arcade.storage.recent(logins(arcade).at(-1), 1);
  const viewer = await browse(arcade, { words: ['replay', id] });
  await viewer.sees('Replay');
  viewer.type('c');
  await viewer.sees(`ssh -t arcade.example replay ${id}`);
  expect((await remote(arcade, 'replay abc123')).stderr).toContain('no replay');
  expect((await remote(arcade, 'watch nobody')).stderr).toContain('has left');
});
