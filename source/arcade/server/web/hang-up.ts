import type { WebSocket } from 'ws';
import type { Clock } from '../../../kit/rules/clock.js';
import { makeLine } from '../../protocol/lines.js';
import { farewellOf } from '../clients/farewell.js';
import type { VisitEnding } from '../endings.js';
import { LINGER_MS } from '../linger.js';

/** Closes a page's socket, without waiting long for one that is not reading. With an ending, it first says why. */
export function hangUp(webSocket: WebSocket, ending: VisitEnding | null, clock: Clock): void {
  if (webSocket.readyState === webSocket.CLOSED) return;
  if (ending && webSocket.readyState === webSocket.OPEN) webSocket.send(makeLine(farewellOf(ending, true)));
  webSocket.close(1000);
  const cancel = clock.after(LINGER_MS, () => webSocket.terminate());
  webSocket.once('close', cancel);
}
