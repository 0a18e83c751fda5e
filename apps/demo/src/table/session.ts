import {
  type Chase,
  isChaseError,
  loadChase,
  otherRulesetIdsOf,
  parseScenario,
  type Ruleset,
  rulesetIdOf,
  type Scenario,
  seededDice,
  startChase,
  sum,
  switchRuleset,
} from '@chasekit/core';
import { drawSeed, scenarioAgain } from '@chasekit/core/forms';
import type { Plugin, Rules, RulesetRegistry } from '../rulesets/registry';
import { newKey, type Stored } from '../storage/stored';
import { entrantsOf } from './entrants';
import { usualAuto } from './seats';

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

const pluginsWith = (plugins: Stored['plugins'], { ruleset, plugin }: Rules): Record<string, Plugin> => ({
  ...plugins,
  ...(plugin && { [ruleset.id]: plugin }),
});

/** One chase, with the scenario that it started from and the code of any added rules that it needs. */
export class Session {
  /** Its place in storage. */
  key = newKey();
  /** What is stored there is not this very chase, so its next step is stored under a new key, and both are kept. */
  hasParted = false;
  /** How many steps the next Undo takes back. */
  private leap = 1;
  /** How many steps each Undo that can be redone took back. */
  private leapsUndone: number[] = [];

  private constructor(
    public chase: Chase,
    private readonly started: Scenario | undefined,
    private plugins: Readonly<Record<string, Plugin>>,
  ) {}

  static start(rules: Rules, input: unknown): Session {
    const { ruleset } = rules;
    const scenario = { ...parseScenario(ruleset, input), ruleset: ruleset.id };
    const chase = startChase(ruleset, scenario, { auto: scenario.auto ?? usualAuto(entrantsOf(scenario)) });
    return new Session(chase, scenario, pluginsWith({}, rules));
  }

  /** The `registry` supplies the rules that it has been switched from, for Undo. */
  static async resume(rules: Rules, stored: Stored, registry: RulesetRegistry): Promise<Session> {
    const others = await registry.thoseOf(otherRulesetIdsOf(stored.save));
    const chase = withRedo(load(rules.ruleset, stored.save, others), stored);
    const started = stored.scenario && { ruleset: rulesetIdOf(stored.save) ?? rules.ruleset.id, ...stored.scenario };
    const session = new Session(chase, started, pluginsWith(stored.plugins, rules));
    session.leap = stored.leap ?? 1;
    session.leapsUndone = [...(stored.leapsUndone ?? stored.undone?.leaps ?? [])];
    return session;
  }

  get rules(): Rules {
    const { ruleset } = this.chase;
    return { ruleset, plugin: Object.entries(this.plugins).find(([id]) => id === ruleset.id)?.[1] };
  }

  /** To play it again from, with the seats and all that the referee has set. */
  get scenario(): Scenario {
    return scenarioAgain(this.chase, this.started);
  }

  /** Returns notes of what did not carry over. */
  switchTo(rules: Rules): readonly string[] {
    const { chase, notes } = switchRuleset(this.chase, rules.ruleset);
    this.chase = chase;
    this.plugins = pluginsWith(this.plugins, rules);
    this.stepped();
    return notes;
  }

  stepped(leap = 1): void {
    if (!this.chase.canRedo) this.leapsUndone = [];
    this.leap = leap;
  }

  undo(options?: { reroll: boolean }): void {
    this.undoWhile((steps) => steps < this.leap, options);
  }

  /** Goes back to before the last switch of rules, in what counts as one Undo. */
  undoSwitch(): void {
    const { ruleset } = this.chase;
    this.undoWhile(() => this.chase.ruleset === ruleset);
  }

  redo(): void {
    this.leap = this.leapsUndone.pop() ?? 1;
    for (let step = 0; step < this.leap && this.chase.canRedo; step++) this.chase.redo();
  }

  stored(): Stored {
    const { chase, started: scenario, plugins, leap, leapsUndone } = this;
    const { name, round, outcome } = chase.state;
    const title = `${name} (${chase.ruleset.name}, ${outcome ? `ended in round ${round}` : `round ${round}`})`;
    return { title, touched: Date.now(), save: chase.save(), scenario, plugins, leap, leapsUndone: [...leapsUndone] };
  }

  private undoWhile(goesOn: (steps: number) => boolean, options?: { reroll: boolean }): void {
    let steps = 0;
    for (; goesOn(steps) && this.chase.canUndo; steps++) this.chase.undo(options);
    this.leapsUndone.push(steps);
    this.leap = 1;
  }
}
