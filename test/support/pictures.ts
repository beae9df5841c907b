import { expect } from 'vitest';

// A screen is stored as it looks, behind a margin, so that a diff of snapshots reads as a picture.
expect.addSnapshotSerializer({
  test: (value) => typeof value === 'string' && value.includes('\n'),
  serialize: (picture) => picture.replace(/^/gm, '┊'),
});
