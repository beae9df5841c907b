import { Refusal, traceOf } from '../../../kit/rules/refusal.js';
import { printable } from '../../../kit/rules/text/printable.js';
import { parseLine } from '../../protocol/lines.js';
import type { Welcome } from '../../protocol/to-client.js';
import { type Hello, hello, toServer } from '../../protocol/to-server.js';
import { areCompatible, versionAdvice, versionOf } from '../../protocol/version.js';
import { type PlayerServices, VisitingPlayer } from '../players/visiting-player.js';
import type { Serve, Visit } from '../visit/visit.js';
import { ClientLink } from './client-link.js';
import { ClientSession } from './client-session.js';
import { farewellOf } from './farewell.js';
import type { Offer } from './own-game.js';

export interface ClientServices extends PlayerServices, Offer {
  readonly levelFiles: Welcome['files'];
  invitation(): Welcome['invitation'];
}

/** Serves visits that run the app on their own devices. */
export function clientServer(services: ClientServices): Serve {
  const runs = new Map<string, ClientVisit>();
  return (visit) => new ClientVisit(visit, services, runs).over;
}

/** One connection of a client, from its hello until it has gone. */
class ClientVisit {
  readonly over: Promise<number>;
  private readonly link: ClientLink;
  private visiting: VisitingPlayer | null = null;
  private session: ClientSession | null = null;
  private run: string | undefined;
  private readonly cancelWait;

  constructor(
    private readonly visit: Visit,
    private readonly services: ClientServices,
    /** The latest connection of each run of a client. */
    private readonly runs: Map<string, ClientVisit>,
  ) {
    this.link = new ClientLink(visit, (line) => this.hear(line));
    const { pipe } = this.link;
    this.cancelWait = visit.clock.after(pipe.limits.handshakeSeconds * 1000, () => pipe.stop('slow'));
    this.over = this.link.over.then(() => this.end());
  }

  private hear(line: string): void {
    try {
      if (this.session) this.session.hear(parseLine(toServer, line) ?? refuse(line));
      else this.greet(parseLine(hello, line) ?? refuse(line));
    } catch (error) {
      this.fail(error);
    }
  }

  private greet({ version, run, hasScreen = true }: Hello): void {
    const { visit, services, link, runs } = this;
    const own = versionOf(services.games);
    this.cancelWait();
    if (!areCompatible(version, own)) {
      visit.log('client-version', { release: printable(version.release, 40) });
      link.send({ type: 'farewell', next: 'update', sentence: versionAdvice(own) });
      link.close();
      return;
    }
    // A client knows that its link is lost long before the server does, and its old visit still holds its seat.
    this.run = run;
    if (run !== undefined) {
      runs.get(run)?.link.pipe.stop('replaced');
      runs.set(run, this);
    }

    this.visiting = new VisitingPlayer(visit, services, { hasScreen, run });
    const { player, lobbySession } = this.visiting;
    this.session = new ClientSession(this.visiting, link, services, visit.clock, this.fail);
    const { keptRoom } = lobbySession;
    this.session.crowd.look();
    link.send({
      type: 'welcome',
      player,
      id: lobbySession.id,
      keptRoom: keptRoom && 'id' in keptRoom ? keptRoom.id : null,
      invitation: services.invitation(),
      files: services.levelFiles,
      date: visit.clock.date(),
    });
  }

  private readonly fail = (error: unknown): void => {
    const isClients = error instanceof Refusal;
    if (isClients) this.visit.log('client-error', { error: printable(error.message, 200) });
    else this.visit.log('crash', { error: traceOf(error) });
    this.link.pipe.stop(isClients ? 'garbled' : 'crash');
  };

  private async end(): Promise<number> {
    const { link, run, runs } = this;
    const ending = link.pipe.ending();
    this.cancelWait();
    this.session?.close();
    if (ending) link.send(farewellOf(ending, this.visit.identity.kind === 'browser'));
    if (run !== undefined && runs.get(run) === this) runs.delete(run);
    await this.visiting?.end();
    return 0;
  }
}

/** The line is left out of the log, as it may hold a room's code. */
function refuse(line: string): never {
  throw new Refusal(`a message of ${line.length} characters is not in the protocol`);
}
