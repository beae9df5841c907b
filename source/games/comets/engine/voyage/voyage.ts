import { Random } from '../../../../kit/rules/random.js';
import type { Command, Engine, Outcome, Rules } from '../../../../kit/rules/rules.js';
import { grouped } from '../../../../kit/rules/text/wording.js';
import { Scoreboard } from '../arcade/scoreboard.js';
import { FIELD, TICKS_PER_SECOND } from '../arcade/tuning.js';
import { KEYS_OF, PICK, PICKS } from '../command.js';
import type { CometsEvent } from '../snapshot.js';
import { cometState, shotState } from '../states.js';
import { Swarm } from '../swarm.js';
import { type Conditions, conditionsOf, EDITION, type Edition, FIRST_EDITION } from './conditions.js';
import { legOf } from './route.js';
import { parseVoyageSetup, TWISTS, type VoyageSetup } from './setup.js';
import { SHIPS } from './ships.js';
import type { Billing, VoyageSnapshot } from './snapshot.js';
import { RUN } from './tuning.js';
import { offerAfter, ranksOf, shuffled, UPGRADE_IDS, type Upgrade } from './upgrades.js';
import { VoyageWave } from './wave.js';

/** A tier's ships share its table. The first rules had no tiers, so their tables keep their names and stay apart. */
function tableOf({ twist, tier = 1 }: VoyageSetup, edition: Edition): string {
  return ['Voyage', hasTiers(edition) && `tier ${tier}`, twist && TWISTS[twist][0]].filter(Boolean).join(', ');
}

const hasTiers = ({ settings }: Edition) => settings.includes('tier');

function rulesOf(edition: Edition): Rules<VoyageSetup, VoyageSnapshot> {
  return {
    id: 'comets/voyage',
    title: 'Comets Voyage',
    rules: edition.rules,
    seats: 1,
    pace: { by: 'tick', perSecond: TICKS_PER_SECOND },
    ranking: {
      best: 'highest',
      table: (setup) => tableOf(setup, edition),
      format: (score) => `${grouped(score)} points`,
    },
    parseSetup: (data) => parseVoyageSetup(data, edition.settings),
    scoreSoFar: ({ arcade }) => arcade.score,
    start: (seed, setup) => new VoyageEngine(seed, setup, {}, edition),
  };
}

export const voyage = rulesOf(EDITION);
/** For the runs that were stored under them. */
export const firstVoyage = rulesOf(FIRST_EDITION);

/** All that a wave's play depends on, besides the seed, the setup and the commands. */
export interface Progress {
  readonly wave: number;
  readonly ships: number;
  readonly upgrades: readonly Upgrade[];
}

/** The ship's own upgrades, and any that the seed deals. */
function firstUpgrades(seed: string, { ship = 'dart' }: VoyageSetup, { gifts }: Conditions): Upgrade[] {
  return [...SHIPS[ship].upgrades, ...shuffled(UPGRADE_IDS, new Random(seed, 'outset')).slice(0, gifts)];
}

const billingOf = ({ star, isNew }: Billing): Billing => ({ star, isNew });

export class VoyageEngine implements Engine<VoyageSnapshot> {
  outcome: Outcome | null = null;
  private readonly scoreboard: Scoreboard = new Scoreboard(this);
  private readonly swarm = new Swarm();
  private readonly conditions: Conditions;
  private readonly tier: number | null;
  private wave: VoyageWave;
  private upgrades: readonly Upgrade[];
  private offer: readonly Upgrade[] | null = null;
  private billing: Billing;
  private tick = 0;
  private readonly ids = { last: 0 };

  constructor(
    private readonly seed: string,
    private readonly setup: VoyageSetup,
    from: Partial<Progress> = {},
    edition = EDITION,
  ) {
    this.conditions = conditionsOf(setup, edition);
    this.tier = hasTiers(edition) ? (setup.tier ?? 1) : null;
    this.scoreboard.lives = from.ships ?? this.conditions.fleets[0] ?? 0;
    this.upgrades = from.upgrades ?? firstUpgrades(seed, setup, this.conditions);
    this.wave = this.waveOf(from.wave ?? 1);
    this.billing = billingOf(this.wave.sector.leg);
  }

  /** A pick is allowed at any time, so that a script need not know the tick of an offer. */
  accepts(command: Command): boolean {
    return (command & ~KEYS_OF.voyage) === 0;
  }

  step([command = 0]: readonly Command[]): void {
    const { wave, offer } = this;
    this.tick++;
    wave.sector.events = [];
    wave.sector.ownEvents = [];
    if (offer) this.take(offer[PICKS.indexOf(command & PICK)]);
    else this.fly(command);
  }

  snapshot(): VoyageSnapshot {
    const { wave, upgrades, offer, billing } = this;
    const { sector } = wave;
    const { player } = sector;
    return {
      field: FIELD,
      tick: this.tick,
      ship: player.ship?.state ?? null,
      shots: player.gun.shots.map(shotState),
      comets: sector.comets.map(cometState),
      events: sector.events,
      arcade: {
        wave: wave.number,
        nextWaveIn: Math.max(0, -wave.age),
        saucers: [],
        saucerShots: sector.hostileShots.map(shotState),
        pickups: [],
        heartbeat: 0,
        ...player.state,
      },
      voyage: {
        twist: this.setup.twist ?? null,
        ship: this.setup.ship ?? 'dart',
        tier: this.tier,
        upgrades,
        offer,
        billing,
        foes: sector.foes.map((foe) => foe.state),
        meteor: wave.meteor,
        gear: sector.gear.devices.map((device) => device.state),
        left: wave.left,
        ramming: player.ramming,
        canBlink: player.canBlink,
        killer: sector.killer,
        events: sector.ownEvents,
      },
    };
  }

  announce(event: CometsEvent): void {
    this.wave.sector.announce(event);
  }

  private fly(keys: Command): void {
    const { wave } = this;
    wave.step(keys);
    if (wave.sector.player.finished) this.end(false);
    else if (wave.isBehind && wave.number === RUN.waves) this.end(true);
    else if (wave.isBehind) this.putIn();
  }

  private putIn(): void {
    const { seed, conditions, wave, scoreboard } = this;
    if (wave.sector.leg.boss) scoreboard.lives = conditions.fleets[wave.number / RUN.bossEvery] ?? 0;
    this.offer = offerAfter(seed, wave.number, this.upgrades);
    this.billing = billingOf(legOf(seed, wave.number + 1, conditions));
  }

  private take(upgrade: Upgrade | undefined): void {
    if (!upgrade) return;
    this.upgrades = [...this.upgrades, upgrade];
    this.offer = null;
    this.wave = this.waveOf(this.wave.number + 1);
  }

  private waveOf(number: number): VoyageWave {
    const { seed, conditions, scoreboard, swarm, ids } = this;
    return new VoyageWave(seed, number, { conditions, ranks: ranksOf(this.upgrades), scoreboard, swarm, ids });
  }

  private end(won: boolean): void {
    if (won) this.scoreboard.score += this.conditions.homeBonus;
    this.outcome = { won, score: this.scoreboard.score, detail: won ? 'home' : `wave ${this.wave.number}` };
  }
}
