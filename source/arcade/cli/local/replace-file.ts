import * as fs from 'node:fs';
import { dirname, isAbsolute, join, sep } from 'node:path';
import { codeOf } from '../../../kit/rules/system-error.js';

/** Names a descriptor that is already open, as /dev/stdout does. Its holder would never see a new file. */
const DESCRIPTOR = /^\/(?:dev\/fd|proc\/[^/]+\/fd)\//;
/** The folder takes no new file, or the file is mounted by itself, as in a container. */
const CANNOT_SWAP: readonly unknown[] = ['EACCES', 'EPERM', 'EROFS', 'EBUSY'];

/** Writes a file whole or not at all, keeping its mode, its owner and the links to it. A device is simply written to. */
export function replaceFile(path: string, content: string | Uint8Array): void {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  const target = followLinks(path);
  if (DESCRIPTOR.test(target) || (old && !old.isFile())) {
    fs.writeFileSync(path, content);
    return;
  }
  // A rename would replace even a file that its owner has made read-only.
  if (old) fs.accessSync(path, fs.constants.W_OK);
  try {
    swapIn(target, content, old);
  } catch (thrown) {
    if (!old || !CANNOT_SWAP.includes(codeOf(thrown))) throw thrown;
    overwrite(target, Buffer.from(content), old.size);
  }
}

/** Where a chain of links ends, even if nothing is there yet. The caller's `stat` has refused a circle. */
export function followLinks(path: string): string {
  if (DESCRIPTOR.test(path) || !fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  const next = fs.readlinkSync(path);
  // Not by `resolve`, which would cancel a ".." against a folder that is itself a link.
  return followLinks(isAbsolute(next) ? next : `${dirname(path)}${sep}${next}`);
}

function swapIn(target: string, content: string | Uint8Array, old: fs.Stats | undefined): void {
  const draft = join(fs.realpathSync.native(dirname(target)), `.arcade-tui-${crypto.randomUUID()}`);
  const file = fs.openSync(draft, 'wx', old ? 0o600 : 0o666);
  try {
    try {
      fs.writeFileSync(file, content);
      if (old) takeAfter(file, old);
      fs.fsyncSync(file);
    } finally {
      fs.closeSync(file);
    }
    fs.renameSync(draft, target);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

function takeAfter(file: number, { uid, gid, mode }: fs.Stats): void {
  const made = fs.fstatSync(file);
  // Someone else's file cannot be given back, and that refusal leads to writing it in place.
  if (made.uid !== uid || made.gid !== gid) fs.fchownSync(file, uid, gid);
  if (made.mode !== mode) fs.fchmodSync(file, mode);
}

/** The part that needs new room goes first, so a full disk is met before any old byte has changed. */
function overwrite(path: string, bytes: Buffer, oldSize: number): void {
  try {
    fs.appendFileSync(path, bytes.subarray(oldSize));
  } catch (thrown) {
    fs.truncateSync(path, oldSize);
    throw thrown;
  }
  fs.writeFileSync(path, bytes, { flag: 'r+' });
  fs.truncateSync(path, bytes.length);
}
