import { getSystemErrorMap } from 'node:util';
import { messageOf } from '../core/refusal.js';

/** The code of a failed system call, as in "ENOENT". */
export function codeOf(thrown: unknown): unknown {
  return thrown instanceof Error && 'code' in thrown ? thrown.code : undefined;
}

/** Why a system call failed, as in "permission denied", without Node's repetition of the call and its path. */
export function causeOf(thrown: unknown): string {
  const errno = thrown instanceof Error && 'errno' in thrown ? Number(thrown.errno) : 0;
  return getSystemErrorMap().get(errno)?.[1] ?? messageOf(thrown);
}
