import * as v from 'valibot';
import { key, message } from '../lobby/schemas.js';

/** Beside the page's own address. */
export const SOCKET_PATH = 'socket';

/** Where a page has the server keep its token in a cookie. The cookie goes to no address outside this folder. */
export const TOKEN_PATH = 'token/keep';
export const TOKEN_HEADER = 'arcade-token';

export const isToken = (text: string): boolean => /^[\da-f]{64}$/.test(text);

/** A page says this before its `hello`, where `connect` has `ssh` log in. A URL would leave its secrets in logs. */
export const webLogin = message('login', {
  /** Who the browser is: 32 random bytes, in hex. */
  token: v.pipe(v.string(), v.check(isToken)),
  /** A one-time code, which pairs the browser with a key. */
  code: v.optional(key),
});

export type WebLoginMessage = v.InferOutput<typeof webLogin>;
