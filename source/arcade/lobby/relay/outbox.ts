import type { RelayMessage } from './messages.js';

/** Gathers what one turn of the event loop has for a server into one packet, and keeps every message in its order. */
export class Outbox {
  private packets: { readonly to: string | null; readonly messages: RelayMessage[] }[] = [];

  constructor(private readonly deliver: (to: string | null, messages: readonly RelayMessage[]) => void) {}

  post(to: string | null, message: RelayMessage): void {
    if (this.packets.length === 0) queueMicrotask(() => this.flush());
    const last = this.packets.findLast((packet) => packet.to === to || packet.to === null || to === null);
    if (last?.to === to) last.messages.push(message);
    else this.packets.push({ to, messages: [message] });
  }

  flush(): void {
    for (const { to, messages } of this.packets.splice(0)) this.deliver(to, messages);
  }
}
