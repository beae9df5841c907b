import * as util from 'node:util';
import { messageOf } from './refusal.js';

/** Where the system's own words would puzzle a player. */
export const CAUSES = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'part of that path is not a folder',
  EISDIR: 'is a folder, not a file',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  ELOOP: 'its links go round in a circle',
} as const;

/** The code of a failed system call, as in "ENOENT". */
export function codeOf(thrown: unknown): unknown {
  return thrown instanceof Error && 'code' in thrown ? thrown.code : undefined;
}

/** Why a system call failed, as in "permission denied", without Node's repetition of the call and its path. */
export function causeOf(thrown: unknown): string {
  const plain = Object.entries(CAUSES).find(([code]) => code === codeOf(thrown));
  const errno = thrown instanceof Error && 'errno' in thrown ? Number(thrown.errno) : 0;
  // Bun and Deno have no such map.
  return plain?.[1] ?? util.getSystemErrorMap?.().get(errno)?.[1] ?? messageOf(thrown);
}
