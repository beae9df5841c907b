import type { Context } from '../context.js';

export async function ping({ db }: Context): Promise<void> {
  await db.selectFrom('schema_version').select('version').execute();
}
