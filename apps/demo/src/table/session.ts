import {
  type Chase,
  convertScenario,
  isChaseError,
  loadChase,
  parseScenario,
  type Ruleset,
  type Scenario,
  seededDice,
  startChase,
  sum,
  switchRuleset,
} from '@chasekit/core';
import { drawSeed, scenarioAgain } from '@chasekit/core/forms';
import type { Plugin } from '../rulesets/registry';
import { newKey, type RecentChase, type Stored } from './recent-chases';

export const PLAIN_DUEL: Scenario = {
  vehicles: [
    { id: 'quarry', side: 'quarry' },
    { id: 'pursuer', side: 'pursuer' },
  ],
};

function load(ruleset: Ruleset, save: unknown, rulesets: readonly Ruleset[]): Chase {
  try {
    return loadChase(ruleset, save, { rulesets });
  } catch (error) {
    // Another program's dice source cannot come along with its save.
    if (isChaseError(error, 'dice-required'))
      return loadChase(ruleset, save, { dice: seededDice(drawSeed()), rulesets });
    throw error;
  }
}

/** A chase that was stored with its furthest point beside it, undone again from there if that still leads to it. */
function withRedo(chase: Chase, { undone }: Stored): Chase {
  if (!undone) return chase;
  const furthest = load(chase.ruleset, undone.furthest, []);
  for (let step = 0; step < sum(undone.leaps) && furthest.canUndo; step++) furthest.undo();
  furthest.control({ manual: chase.manual, auto: chase.auto });
  const isThere = JSON.stringify([furthest.state, furthest.log]) === JSON.stringify([chase.state, chase.log]);
  return isThere ? furthest : chase;
}

/** One chase, with the scenario that it started from. */
export class Session {
  /** How many steps the next Undo takes back. */
  private leap = 1;
  /** How many steps each Undo that can be redone took back. */
  private leapsUndone: number[] = [];

  private constructor(
    readonly chase: Chase,
    /** By the id of the ruleset, as an Undo may take a switch back. */
    private readonly starts: Readonly<Record<string, Scenario | undefined>>,
    public key = newKey(),
  ) {}

  /** Unless the scenario says who plays, the built-in driver takes the vehicles that have no player characters. */
  static start(ruleset: Ruleset, input: unknown): Session {
    const scenario = parseScenario(ruleset, input);
    const others = scenario.vehicles.filter(({ crew }) => !crew?.some(({ player }) => player));
    const wholeSides = Object.entries({ quarry: 'quarries', pursuer: 'pursuers' }).flatMap(([side, word]) =>
      scenario.vehicles.some((spec) => spec.side === side && !others.includes(spec))
        ? others.flatMap(({ id, side: its }) => (its === side ? id : []))
        : word,
    );
    const auto = scenario.auto ?? (others.length < scenario.vehicles.length ? wholeSides : []);
    return new Session(startChase(ruleset, scenario, { auto }), { [ruleset.id]: scenario });
  }

  /** `others` are the rulesets that it has been switched from. */
  static resume(ruleset: Ruleset, stored: Stored & Partial<RecentChase>, others: readonly Ruleset[]): Session {
    const chase = withRedo(load(ruleset, stored.save, others), stored);
    const session = new Session(chase, { [ruleset.id]: stored.scenario }, stored.key);
    session.leap = stored.leap ?? 1;
    session.leapsUndone = [...(stored.leapsUndone ?? stored.undone?.leaps ?? [])];
    return session;
  }

  get started(): Scenario | undefined {
    return this.starts[this.chase.ruleset.id];
  }

  /** To play it again from, with the seats and all that the referee has set. */
  get scenario(): Scenario {
    return scenarioAgain(this.chase, this.started);
  }

  switchedTo(ruleset: Ruleset): { session: Session; notes: readonly string[] } {
    const { chase, notes } = switchRuleset(this.chase, ruleset);
    const { scenario } = convertScenario(this.chase.ruleset, ruleset, this.scenario);
    return { session: new Session(chase, { ...this.starts, [ruleset.id]: scenario }), notes };
  }

  stepped(leap = 1): void {
    if (!this.chase.canRedo) this.leapsUndone = [];
    this.leap = leap;
  }

  undo(options?: { reroll: boolean }): void {
    for (let step = 0; step < this.leap && this.chase.canUndo; step++) this.chase.undo(options);
    this.leapsUndone.push(this.leap);
    this.leap = 1;
  }

  redo(): void {
    this.leap = this.leapsUndone.pop() ?? 1;
    for (let step = 0; step < this.leap && this.chase.canRedo; step++) this.chase.redo();
  }

  stored(plugin: Plugin | undefined, touched: number, { history = true } = {}): Stored {
    const { chase, started: scenario, leap, leapsUndone } = this;
    const { name, round, outcome } = chase.state;
    const title = `${name} (${chase.ruleset.name}, ${outcome ? `ended in round ${round}` : `round ${round}`})`;
    // A URL is fetched afresh, as its plugin may have been mended.
    const source = plugin && 'url' in plugin ? { url: plugin.url } : plugin;
    return {
      title,
      touched,
      save: chase.save({ history }),
      scenario,
      plugin: source,
      ...(history && { leap, leapsUndone }),
    };
  }
}
