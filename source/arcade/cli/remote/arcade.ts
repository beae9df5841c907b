import { randomInt } from 'node:crypto';
import { allRules } from '../../../kit/game/catalogue.js';
import type { Files } from '../../../kit/rules/files.js';
import { traceOf } from '../../../kit/rules/refusal.js';
import type { FrameBudget } from '../../../kit/terminal/display.js';
import type { Venue } from '../../app/venue.js';
import { Lobby, type LobbyOptions } from '../../lobby/lobby.js';
import { seatProofs } from '../../lobby/room/code.js';
import { CLIENT_COMMAND } from '../../protocol/version.js';
import type { AdmissionOptions } from '../../server/admission.js';
import { clientServer } from '../../server/clients/serve-client.js';
import type { Log } from '../../server/monitor/log.js';
import { GuestRegistry } from '../../server/players/guest-registry.js';
import { playerStorage } from '../../server/players/player-storage.js';
import { recordRound } from '../../server/players/record-round.js';
import { VisitingPlayer } from '../../server/players/visiting-player.js';
import { proofsOf, type Serve, type Visit } from '../../server/visit/visit.js';
import type { Storage } from '../../storage/storage.js';
import type { Run } from '../command.js';
import type { Host } from '../host.js';
import { GUEST_FAREWELL, seatIsKept } from '../parting-words.js';

const SECRET_RANGE = 2 ** 47;

export interface ArcadeOptions
  extends Pick<LobbyOptions, 'clock' | 'invite' | 'hasRelay' | 'isRemoved'>,
    Pick<Venue, 'invitationTo' | 'catalogue'> {
  readonly run: Run;
  readonly storage: Storage;
  /** Opens an empty storage that is lost when it is closed. */
  openScratch(): Storage;
  readonly packaged: Files['packaged'];
  /** What the operator's folders of levels add to each visitor's files. */
  readonly levelFiles?: Partial<Files>;
  readonly budget: FrameBudget;
  readonly log: Log;
  random(): number;
  /** For the codes and seeds of rooms. The system's own, unless a test needs them to repeat. */
  secretRandom?(): number;
}

export interface Arcade {
  readonly lobby: Lobby;
  readonly serve: Serve;
  readonly seats: AdmissionOptions['seats'];
}

/** Runs each visit as the command line that it is, on a host that has no folder, no jobs and no machine. */
export function createArcade({ run, openScratch, packaged, budget, random, ...options }: ArcadeOptions): Arcade {
  const storage = playerStorage(options.storage);
  const lobby = new Lobby({
    clock: options.clock,
    invite: options.invite,
    hasRelay: options.hasRelay,
    isRemoved: options.isRemoved,
    random: options.secretRandom ?? (() => randomInt(SECRET_RANGE) / SECRET_RANGE),
    record: (round) => recordRound(storage, round),
    report: (error) => options.log('room-crash', { error: traceOf(error) }),
  });
  const services = { storage, lobby, guests: new GuestRegistry(storage, openScratch) };
  const files = { ...options.levelFiles, folder: null, packaged };
  const { catalogue } = options;

  const serveClient = clientServer({
    ...services,
    games: allRules(catalogue),
    modes: catalogue.flatMap(({ modes }) => modes),
    files,
    levelFiles: { ...options.levelFiles },
    invitation: () => options.invitationTo?.([]) ?? { line: '' },
  });

  async function serve(visit: Visit): Promise<number> {
    if (!visit.terminal && visit.argv[0] === CLIENT_COMMAND) return serveClient(visit);
    const { argv, stdin, stdout, stderr, env, stop, clock, terminal: port } = visit;
    const visiting = new VisitingPlayer(visit, services);
    const { player, storage, lobbySession } = visiting;
    let played = false;
    const onMatch: Venue['onMatch'] = (match) => {
      played = true;
      return lobbySession.sit(match);
    };
    const venue: Venue = {
      clock,
      random,
      files,
      catalogue,
      storage,
      player,
      lobby: lobbySession,
      invitationTo: options.invitationTo,
      nearerWays: options.invitationTo?.([]),
      onMatch,
    };
    const host: Host = { stdin, stdout, stderr, env, stop, port, files, catalogue, budget, venue: () => venue };
    const code = await Promise.race([run(argv, host), visit.graceOver]).finally(() => visiting.end());
    if (lobbySession.wayBack) stderr.write(`${seatIsKept(lobbySession.invite(lobbySession.wayBack).line)}\n`);
    if (port && played && visit.identity.kind === 'guest' && !stop.aborted) stderr.write(`${GUEST_FAREWELL}\n`);
    return code ?? 0;
  }

  const seats: Arcade['seats'] = {
    areAny: () => lobby.directory.rooms.size > 0,
    isHeldBy: ({ identity, argv }) => lobby.holdsSeat([...proofsOf(identity), ...argv.flatMap(seatProofs)]),
  };

  return { lobby, seats, serve };
}
