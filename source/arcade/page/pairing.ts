import type { Venue } from '../app/venue.js';
import { element } from './element.js';
import type { TextBox } from './text-box.js';
import { toast } from './toast.js';

const MAX_CODE_LENGTH = 20;

/** Makes this browser the player of an SSH key, by a one-time code. */
export class Pairing {
  /** The code that is being tried, which the next login presents. */
  code: string | undefined;

  constructor(
    private readonly box: TextBox,
    private readonly connect: () => void,
  ) {}

  /** `why` is what the server said of the last try. */
  ask(why = ''): void {
    this.code = undefined;
    // The server writes its own ssh line there.
    const command = element('pair').dataset.command;
    this.box.ask({
      label: 'Pairing code',
      about:
        `${why}\nTo be the same player here as over SSH, run this in a terminal, and type the code that it prints.\n${command}`.trim(),
      verb: 'pair',
      kind: 'code',
      tidy: (text) => text.trim().slice(0, MAX_CODE_LENGTH),
      onDone: (code) => {
        if (code === '') return;
        this.code = code;
        this.connect();
      },
      onCancel() {},
    });
  }

  /** For each new connection. Answers whether it came by a code, and if so tells the player who they now are. */
  finish(venue: Venue): boolean {
    if (this.code === undefined) return false;
    this.code = undefined;
    // The venue hears of the new player from the same welcome.
    queueMicrotask(async () => {
      const { name } = await venue.storage.profile(venue.player);
      toast(name ? `You are now ${name}.` : 'This browser is now paired with your key.');
    });
    return true;
  }
}
