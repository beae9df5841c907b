import { Refusal } from '../../core/refusal.js';
import type { AddCommand } from '../command.js';

export const addScores: AddCommand = (program, host, handle) => {
  const command = program.command('scores').description('print the score tables').option('--json', 'print JSON');
  handle<{ json?: boolean }>(command, async ({ json, data, glyphs = 'braille' }) => {
    const [{ gatherReport }, { reportAsJson }, { reportAsText }] = await Promise.all([
      import('../../app/scores/report.js'),
      import('../../app/scores/report-json.js'),
      import('../../app/scores/report-text.js'),
    ]);
    const venue = host.venue(data);
    let trouble: string | undefined;
    const stopListening = venue.storage.subscribe((event) => {
      if (event.type === 'trouble') trouble = event.message;
    });
    const report = await gatherReport(venue).finally(stopListening);
    // A storage in trouble answers with empty tables, which a script would take for the truth.
    if (trouble && report.stats.games === 0) throw new Refusal(trouble);
    if (trouble) host.stderr.write(`${trouble}\n`);
    host.stdout.write(json ? `${JSON.stringify(reportAsJson(report))}\n` : reportAsText(report, glyphs));
  });
};
