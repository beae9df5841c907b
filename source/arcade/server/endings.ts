/** Reason codes of the SSH disconnect message (RFC 4253, section 11.1). */
const NOT_ALLOWED = 1;
const PROTOCOL_ERROR = 2;
const NOT_AVAILABLE = 7;
const CONNECTION_LOST = 10;
const TOO_MANY_CONNECTIONS = 12;
const NO_MORE_AUTH_METHODS = 14;

/** Every way in which the server turns a player away or cuts a visit short. The names appear in logs and metrics. */
export const ENDINGS = {
  full: { code: TOO_MANY_CONNECTIONS, sentence: 'The arcade is full. Please try again in a few minutes.' },
  crowded: { code: TOO_MANY_CONNECTIONS, sentence: 'Too many connections from your address. Close one and try again.' },
  queue: { code: TOO_MANY_CONNECTIONS, sentence: 'Too many people are logging in at once. Please try again.' },
  slow: { code: NOT_AVAILABLE, sentence: 'Logging in took too long. Please try again.' },
  tries: { code: NO_MORE_AUTH_METHODS, sentence: 'Too many tries. Name one key with: -o IdentitiesOnly=yes -i FILE' },
  private: { code: NO_MORE_AUTH_METHODS, sentence: 'This arcade is private. Ask its host to add your public key.' },
  code: { code: NOT_ALLOWED, sentence: 'That code is wrong, used or out of date.' },
  banned: { code: NOT_ALLOWED, sentence: 'This key is banned from the arcade.' },
  unpaired: { code: NOT_ALLOWED, sentence: "This browser's pairing with an SSH key was ended." },
  unused: { code: NOT_AVAILABLE, sentence: 'Disconnected, as no session was running.' },
  idle: { code: NOT_AVAILABLE, sentence: 'Disconnected after too long without input. Come back any time.' },
  flood: { code: PROTOCOL_ERROR, sentence: 'Disconnected for sending too much input.' },
  garbled: { code: PROTOCOL_ERROR, sentence: 'Disconnected for a message that made no sense.' },
  replaced: { code: CONNECTION_LOST, sentence: 'A newer connection has taken the place of this one.' },
  stalled: { code: CONNECTION_LOST, sentence: 'Disconnected, as your terminal stopped taking output.' },
  silent: { code: CONNECTION_LOST, sentence: 'Disconnected, as your client stopped answering.' },
  gone: { code: CONNECTION_LOST, sentence: 'The connection is gone.' },
  interrupt: { code: NOT_AVAILABLE, sentence: 'Interrupted.' },
  crash: { code: NOT_AVAILABLE, sentence: 'Sorry, something went wrong on the server. Please connect again.' },
  shutdown: { code: NOT_AVAILABLE, sentence: 'The arcade is shutting down. Please come back soon.' },
} as const;

export type VisitEnding = keyof typeof ENDINGS;
