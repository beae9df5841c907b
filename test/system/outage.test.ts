import { execFileSync } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { QUICK_WIN } from '../server/test-arcade.js';
import { browse } from '../server/web/test-page.js';
import { startPostgres } from '../support/postgres.js';
import { CLI, scratchFolder } from '../support/program.js';
import { keygen, leadersIn, openSsh, serve } from './open-ssh.js';

test.each(['SIGTERM', 'SIGKILL'])(
  'bans, names and results hold through an outage, and %s during it',
  async (signal) => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.remove());
    const database = ['--database', await postgres.createDatabase()];
    const flags = [...database, '--data', scratchFolder(), '--web-port', '0'];
    const [ada, pest] = [keygen(), keygen()];
    execFileSync(process.execPath, [CLI, 'ban', pest.fingerprint, ...database]);
    const first = await serve(...flags);

    await postgres.stop();
    expect(openSsh(first.port, { key: pest }).run('scores').stderr).toContain('banned');
    expect(openSsh(first.port, { key: ada }).run(QUICK_WIN.command, QUICK_WIN.input).stdout).toContain("You've won!");
    const webPort = /http:\/\/[\w.]+:(\d+)/.exec(first.output.stderr)[1];
    const page = await browse({ webPort }, { words: QUICK_WIN.command.split(' ') });
    page.stdin.end(QUICK_WIN.input);
    await page.ended;
    expect(String(page.stdout.read())).toContain("You've won!");
    await first.stop(signal);
    expect(first.events()).not.toContainEqual(expect.objectContaining({ event: 'unwritten' }));
    const meanwhile = await serve(...flags);
    expect(openSsh(meanwhile.port, { key: pest }).run('scores').stderr).toContain('banned');
    await meanwhile.stop();

    await postgres.start();
    for (let start = 0; start < 2; start++) {
      const next = await serve(...flags);
      await expect.poll(() => next.page('/metrics')).toMatch(/^arcade_waiting_writes 0$/m);
      const scores = openSsh(next.port, { key: ada }).run('scores --json');
      expect(leadersIn(scores)).toEqual(['ada', expect.stringMatching(/^player-/)]);
      expect(JSON.parse(scores.stdout).leaderboards).toMatchObject([{ games: 2 }]);
      await next.stop();
    }
  },
);
