// Every change that we make to a dependency. The build, the tests and the benchmarks all load modules through `patched`,
// and nothing on disk is altered. An edit that no longer applies is an error, which is why these versions are pinned.
import { fileURLToPath } from 'node:url';

const ours = (path) => JSON.stringify(fileURLToPath(new URL(`../source/${path}`, import.meta.url)));

/** An expression that throws if it is called, or if anything is read from it. */
function standIn(name) {
  const refuse = `() => { throw new Error('${name} is left out of arcade-tui, and yet it was used'); }`;
  return `new Proxy(${refuse}, { get: ${refuse} })`;
}

/** Modules replaced whole. */
const REPLACED = {
  // Ink's `render` takes over the process's terminal and signals. `ui/ink/ink-host.ts` mounts trees in its place.
  'ink/build/index.js': `
    export { default as Box } from './components/Box.js';
    export { default as Newline } from './components/Newline.js';
    export { default as Spacer } from './components/Spacer.js';
    export { default as Text } from './components/Text.js';
    export { default as Transform } from './components/Transform.js';
    export { default as useInput } from './hooks/use-input.js';
    export { default as useStdin } from './hooks/use-stdin.js';
    export { default as measureElement } from './measure-element.js';`,
  // Ink counts graphemes where the compositor counts cells, and keeps every string that it has measured or wrapped.
  'ink/build/measure-text.js': `export { measureText as default } from ${ours('kit/ui/ink/ink-text.ts')};`,
  'ink/build/wrap-text.js': `export default ${standIn('the text wrapping of Ink')};`,
  // Its tables are built as it loads, for a pointer that our lists never show.
  'figures/index.js': `export default ${standIn('figures')};`,
  // Only characters and styles become cells, so Ink need not look for other sequences first.
  'ink/build/sanitize-ansi.js': 'export default (text) => text;',
};

/** Modules edited, as pairs of what to find and what to put there. */
const EDITED = {
  'ink/build/dom.js': [['measureTextNode.bind(', 'measureText.bind(']],
  'ink/build/reconciler.js': [
    // DEV=true in a player's environment would send Ink looking for React's developer tools.
    [/isDev\(\)/g, 'false'],
    // Every update is rendered by the end of the task that made it, so no frame depends on the real clock, and
    // React stops an endless chain of effects, which would otherwise spin for ever.
    ['{ DefaultEventPriority,', '{ DiscreteEventPriority,'],
    [/resolveUpdatePriority\(\) \{.*?\n {4}\}/s, 'resolveUpdatePriority: () => DiscreteEventPriority'],
  ],
  // Touching the global `fetch` loads Node's whole HTTP client.
  'yoga-layout/dist/binaries/yoga-wasm-base64-esm.js': [[/typeof fetch/g, '"undefined"']],
  // Loading `child_process` takes longer than the rest of the command line does, and commander starts no process.
  'commander/lib/command.js': [["require('node:child_process')", standIn('the child_process of commander')]],
  // Bun 1.3 does not count the constructor's callback as a listener, so `injectSocket` would never reach it.
  'ssh2/lib/server.js': [['new netServer((socket)', "new netServer().on('connection', (socket)"]],
  'ssh2/lib/protocol/crypto.js': [
    // A call for a few random bytes costs as much as encrypting the frame. Each byte of the pool is used once.
    [/randomFillSync\(packet, 5 \+ payloadLen, padLen\)/g, 'fillPadding(packet, 5 + payloadLen, padLen)'],
    [
      'class NullCipher {',
      `const paddingPool = Buffer.alloc(4096);
      let paddingLeft = 0;
      function fillPadding(packet, at, length) {
        if (paddingLeft < length) paddingLeft = randomFillSync(paddingPool).length;
        for (let each = 0; each < length; each++) packet[at + each] = paddingPool[--paddingLeft];
      }
      $&`,
    ],
    // One write for a GCM packet, in place of three.
    [
      /(?<=cipher\.setAAD\(lenData\);\n) {4}this\._onWrite\(lenData\);.*?this\._onWrite\(tag\);/s,
      'this._onWrite(Buffer.concat([lenData, cipher.update(packet.subarray(4)), cipher.final(), cipher.getAuthTag()]));',
    ],
  ],
  'ssh2/lib/protocol/constants.js': [[/(?<=const SUPPORTED_KEX = DEFAULT_KEX.concat\(\[)/, "'mlkem768x25519-sha256',"]],
  'ssh2/lib/protocol/kex.js': [
    // The server's half of the post-quantum exchange. The sums are in `server/ssh/hybrid-exchange.ts`.
    [
      "case 'ecdh-sha2-nistp256':",
      `case 'mlkem768x25519-sha256':
        return Object.assign(new KeyExchange(...args), {
          type: 'hybrid',
          hashName: 'sha256',
          convertPublicKey: (key) => key,
          getPublicKey() { return this._public; },
          computeSecret(offer) {
            try {
              const { reply, secret } = this._protocol.answerHybrid(offer);
              this._public = reply;
              return secret;
            } catch (error) {
              return error;
            }
          },
        });
      $&`,
    ],
    // Strict mode binds only the first exchange, which ends by setting the session's id. In later ones AsyncSSH sends
    // IGNORE and goes on with its channels, as OpenSSH allows. Replies wait for the new keys, so their number is bounded.
    [
      'if (!this._strictMode) {',
      `if (this._kex?.sessionID && (type <= MESSAGE.DEBUG || type >= MESSAGE.GLOBAL_REQUEST) && !(this._queue?.length > 1000))
        return this._onPayload(payload);
      $&`,
    ],
    // A guess is right only if both sides put the same methods first (RFC 4253, section 7). Dropbear guesses.
    [
      '(!remote.kex.length || clientList[i] !== remote.kex[0])',
      '(serverList[0] !== clientList[0] || local.lists.serverHostKey.array[0] !== remote.serverHostKey[0])',
    ],
  ],
};

/** The modules that are patched, each by its path under `node_modules`. */
export const PATCHED = Object.keys({ ...REPLACED, ...EDITED });

export const nameOf = (path) => path.replaceAll('\\', '/').split('node_modules/').pop();

/** A module's source as we run it. */
export function patched(name, source) {
  let text = REPLACED[name] ?? source;
  for (const [find, put] of EDITED[name] ?? []) {
    const edited = text.replace(find, put);
    if (edited === text) throw new Error(`${name} no longer holds ${find}`);
    text = edited;
  }
  return text;
}
