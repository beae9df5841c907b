import type { Dial } from '../client/link.js';
import { makeLine } from '../protocol/lines.js';
import { SOCKET_PATH, type WebLoginMessage } from '../protocol/web-login.js';

const UPGRADE_REQUIRED = 426;
const PROBE_MS = 6000;

/**
 * Null if the server is away. Otherwise it gives what to say if a socket then fails, which a browser is never told the
 * cause of: with the server up, a proxy must be blocking it.
 */
async function probe(): Promise<{ readonly explanation?: string } | null> {
  try {
    const response = await fetch(SOCKET_PATH, { signal: AbortSignal.timeout(PROBE_MS) });
    if (response.status === UPGRADE_REQUIRED) return { explanation: await response.text() };
    return response.status < 500 ? {} : null;
  } catch {
    return null;
  }
}

/** Reaches the server that sent the page. */
export function socketDial(login: () => WebLoginMessage): Dial {
  let hasFailed = false;
  return (listener) => {
    let socket: WebSocket | undefined;
    let unsent: string[] | null = [];
    let isWanted = true;

    function open(explanation?: string): void {
      socket = new WebSocket(new URL(SOCKET_PATH, location.href).href.replace(/^http/, 'ws'));
      socket.onopen = () => {
        for (const text of [makeLine(login()), ...(unsent ?? [])]) socket?.send(text);
        unsent = null;
        hasFailed = false;
      };
      socket.onmessage = ({ data }: MessageEvent<string>) => listener.text(data);
      socket.onclose = () => {
        hasFailed = unsent !== null;
        listener.closed(hasFailed ? explanation : undefined);
      };
    }

    // Firefox delays each socket longer for every one that has failed, by up to a minute. It does not delay a fetch.
    if (hasFailed) void probe().then((up) => isWanted && (up ? open(up.explanation) : listener.closed()));
    else open();
    return {
      send(text) {
        if (unsent) unsent.push(text);
        else if (socket?.readyState === WebSocket.OPEN) socket.send(text);
      },
      close() {
        isWanted = false;
        if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
      },
    };
  };
}
