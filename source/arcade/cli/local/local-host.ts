import { readFileSync } from 'node:fs';
import { availableParallelism, constants, homedir, userInfo } from 'node:os';
import { join } from 'node:path';
import { kindOfFile } from '../../../kit/game/catalogue.js';
import { systemClock as clock } from '../../../kit/rules/clock.js';
import type { Files } from '../../../kit/rules/files.js';
import { Refusal } from '../../../kit/rules/refusal.js';
import { printable } from '../../../kit/rules/text/printable.js';
import type { Port } from '../../../kit/terminal/port.js';
import type { Venue } from '../../app/venue.js';
import { dataFolder, isFolder, isPostgres, NO_HOME, NOWHERE } from '../../storage/location.js';
import { openStorage } from '../../storage/open-storage.js';
import { LOCAL_PLAYER, type Storage } from '../../storage/storage.js';
import type { Host, Machine } from '../host.js';
import { shellWord, windowsWord } from '../shell-word.js';
import { environmentOf } from './environment.js';
import { localFolder } from './folder.js';
import { jobControl } from './job-control.js';
import { TtyPort } from './tty-port.js';
import { FOLDER_GONE, WorkingFolder } from './working-folder.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** The host of a player at this machine's own terminal. */
export class LocalHost implements Host {
  readonly env;
  readonly files: Files;
  readonly jobs;
  /** The exit code that a shell expects of a process that a signal ended, if one did. */
  signalCode: number | undefined;
  /** Hears what nothing caught, once a command has asked to outlive it. */
  onStray: ((error: unknown) => void) | undefined;
  readonly machine: Machine = {
    clock,
    random: Math.random,
    dataLocation: (given) => this.dataLocation(given),
    dataFolder: (given) => {
      const folder = this.dataLocation(given);
      if (folder === NOWHERE) throw new Refusal(NO_HOME);
      return folder;
    },
    openStorage: (...args) => this.openStorage(...args),
    // Bun does not measure its event loop, and the process's CPU time is the nearest thing.
    busyMs: () => performance.eventLoopUtilization?.().active || this.machine.usage().cpuSeconds * 1000,
    startChild: async (command, options) =>
      (await import('./child.js')).startChild(command, clock, this.process.platform, options),
    quote: (word) => (this.process.platform === 'win32' ? windowsWord(word) : shellWord(word)),
    get cores() {
      return availableParallelism();
    },
    usage: () => {
      const { user, system } = this.process.cpuUsage();
      return { cpuSeconds: (user + system) / 1e6, residentBytes: this.process.memoryUsage.rss() };
    },
    overhear: (report) => this.overhear(report),
    survive: (report) => {
      this.onStray = report;
    },
  };
  private readonly working: WorkingFolder;
  private readonly stopping = new AbortController();
  private readonly storages: Storage[] = [];
  /** The local player's storage, as opposed to a server's or a kiosk's. */
  private own: Storage | undefined;
  private hearsSignals = false;
  private tty: Port | undefined;

  /** `entry` is the URL of the running program, beside which the storage thread's module lies. */
  constructor(
    private readonly process: NodeJS.Process,
    private readonly entry: string,
    private readonly overhear: Machine['overhear'],
    readonly catalogue: Host['catalogue'],
  ) {
    this.env = environmentOf(process);
    this.working = new WorkingFolder(process);
    const folder = localFolder(this.working);
    this.files = {
      folder,
      kindOf: (path) => kindOfFile(catalogue, folder, path),
      packaged: (name) => readFileSync(new URL(`../${name}`, entry)),
    };
    this.jobs = process.platform === 'win32' ? undefined : jobControl(process);
  }

  get stdin() {
    return this.process.stdin;
  }

  get stdout() {
    return this.process.stdout;
  }

  get stderr() {
    return this.process.stderr;
  }

  get port(): Port | null {
    const { stdout, platform } = this.process;
    if (!stdout.isTTY || !this.stdin.isTTY) return null;
    this.tty ??= new TtyPort(this.stdin, stdout, clock, platform !== 'win32', this.halt);
    return this.tty;
  }

  /** Signals are caught only for a command that asks for this. Any other is simply ended by them. */
  get stop(): AbortSignal {
    for (const signal of this.hearsSignals ? [] : SIGNALS) {
      this.process.on(signal, () => {
        this.signalCode = 128 + constants.signals[signal];
        this.halt();
      });
    }
    this.hearsSignals = true;
    return this.stopping.signal;
  }

  readonly halt = (): void => this.stopping.abort();

  private dataLocation(given?: string): string {
    return given ?? dataFolder(this.env, this.process.platform, homeFolder());
  }

  private openStorage(given: string, data?: string, time = clock): Storage {
    const location = isFolder(given) ? this.working.absolute(given || '.') : given;
    if (location === null) throw new Refusal(`${printable(given)}: ${FOLDER_GONE}`);
    const workerUrl = new URL('./storage-worker.js', this.entry);
    const folder = data !== undefined && isFolder(data) ? this.working.absolute(data || '.') : null;
    const waitingFolder = folder ? join(folder, isPostgres(location) ? 'waiting-postgres' : 'waiting') : undefined;
    const storage = openStorage({
      location,
      clock: time,
      workerUrl,
      waitingFolder,
      beforeStart: this.working.leaveIfGone,
    });
    this.storages.push(storage);
    return storage;
  }

  venue(data?: string): Venue {
    const storage = this.openStorage(this.dataLocation(data), this.dataLocation(data));
    this.own = storage;
    return { clock, storage, random: Math.random, files: this.files, catalogue: this.catalogue, player: LOCAL_PLAYER };
  }

  /** Waits for what is still being stored. */
  async close(): Promise<void> {
    await Promise.all(
      this.storages.map((storage) => (storage === this.own ? this.closeOwn(storage) : storage.close())),
    );
  }

  /** Tells of trouble that only the last write has met, when there is no screen left to show it. */
  private async closeOwn(storage: Storage): Promise<void> {
    let trouble: string | null = null;
    storage.subscribe((event) => {
      if (event.type === 'trouble') trouble = event.message;
    });
    // A new listener hears at once of trouble that the player knows of already.
    const told = trouble !== null;
    const unwritten = await storage.close();
    trouble ??= unwritten > 0 ? 'The last game was not saved: the database did not answer in time.' : null;
    if (trouble && !told) this.stderr.write(`${trouble}\n`);
  }
}

/** A user in a container may have neither HOME nor a line in passwd. */
function homeFolder(): string | null {
  try {
    return homedir() || userInfo().homedir;
  } catch {
    return null;
  }
}
