import type { Db } from '../schema.js';
import { createTable, text } from './create.js';

/** Only adds, so a server of the second format that is still connected can go on writing. */
export async function thirdFormat(db: Db): Promise<void> {
  const [player, game] = [text, text] as const;

  await createTable(db, 'aids', { player, game, deal: text, aid: text });
}
