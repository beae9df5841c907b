import type { WebSocket } from 'ws';
import type { Clock } from '../../../kit/rules/clock.js';
import type { VisitEnding } from '../endings.js';
import { LINGER_MS } from '../linger.js';
import { farewellOf } from './farewell.js';

/** Tells a page why it is over, and closes, without waiting long for one that is not reading. */
export function hangUp(webSocket: WebSocket, ending: VisitEnding | null, clock: Clock): void {
  if (webSocket.readyState === webSocket.CLOSED) return;
  if (webSocket.readyState === webSocket.OPEN) webSocket.send(JSON.stringify(farewellOf(ending)));
  webSocket.close(1000);
  const cancel = clock.after(LINGER_MS, () => webSocket.terminate());
  webSocket.once('close', cancel);
}
