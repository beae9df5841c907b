import type { Dial } from '../client/link.js';
import { makeLine } from '../protocol/lines.js';
import { SOCKET_PATH, type WebLoginMessage } from '../protocol/web-login.js';

const UPGRADE_REQUIRED = 426;

/** A browser is not told why a socket failed. A server that is up, behind a proxy that blocks sockets, says so here. */
async function askWhy(): Promise<string | undefined> {
  const response = await fetch(SOCKET_PATH).catch(() => null);
  return response?.status === UPGRADE_REQUIRED ? response.text() : undefined;
}

/** Reaches the server that sent the page. */
export function socketDial(login: () => WebLoginMessage): Dial {
  /** What the server said just before this try. If the try then fails, it was not for want of a server. */
  let explanation: string | undefined;
  return (listener) => {
    const socket = new WebSocket(new URL(SOCKET_PATH, location.href).href.replace(/^http/, 'ws'));
    let unsent: string[] | null = [];
    socket.onopen = () => {
      for (const text of [makeLine(login()), ...(unsent ?? [])]) socket.send(text);
      unsent = null;
      explanation = undefined;
    };
    socket.onmessage = ({ data }: MessageEvent<string>) => listener.text(data);
    socket.onclose = async () => {
      const before = explanation;
      if (unsent) explanation = await askWhy();
      listener.closed(before && explanation);
    };
    return {
      send(text) {
        if (unsent) unsent.push(text);
        else if (socket.readyState === WebSocket.OPEN) socket.send(text);
      },
      close: () => Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close(),
    };
  };
}
