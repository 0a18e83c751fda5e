import type { Chase } from '../chase/chase';
import { liveChaseOf } from '../chase/start';
import { callRuleset } from '../errors';
import type { Game } from '../model/game';
import type { Scenario } from '../model/scenario';
import { scenarioAt, withoutUnfitCues } from '../referee/scenario-at';
import { nextChase } from './next-chase';

/**
 * A scenario that starts from how a chase stands. Before the end it keeps the goal and the cues to come, counted from
 * round 1. After the end it is the next chase: damage, wounds and fuel carry over, and all else starts afresh.
 */
export function scenarioFrom<G extends Game>(chase: Chase<G>): Scenario<G>;
export function scenarioFrom(chase: Chase): Scenario {
  const { ruleset, present } = liveChaseOf(chase).timeline;
  const { state } = present;
  const scenario =
    state.outcome === null ? scenarioAt(ruleset, state) : callRuleset(ruleset, () => nextChase(ruleset, state));
  return withoutUnfitCues(ruleset, scenario).scenario;
}
