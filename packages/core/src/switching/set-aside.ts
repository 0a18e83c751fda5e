import { castAfter, type Standing } from '../model/cast';
import { cuesToCome, scriptOf } from '../model/cues';
import { areRelated, changedSince, type RulesetStamp } from '../model/lineage';
import type { Ruleset } from '../model/ruleset';
import { rehearseScript } from '../referee/rehearse-script';
import { describeValue } from '../text/describe';
import type { Rounding } from './fractions';
import { migrateStanding } from './migrate';
import { refit } from './refit';
import { refitScript } from './refit-script';

/** How things stood when a chase was switched away from some rules, and what that switch rounded. */
export interface SetAside extends Standing {
  readonly rules: RulesetStamp;
  readonly rounding: readonly Rounding[];
}

/** How things stood when the chase was last under this very ruleset. */
export function lastUnder(ruleset: Ruleset, setAside: readonly SetAside[]): Standing | undefined {
  const last = setAside.findLast(({ rules }) => rules.id === ruleset.id);
  return last && migrateStanding(ruleset, last, last.rules);
}

/** With the edits of the cues that have `played` since, which other rules could make only in part. */
function withCuesPlayed(ruleset: Ruleset, { state, cast }: Standing, played: readonly number[]): Standing {
  if (!state.script) return { state, cast };
  // A trigger has fired by now, and is as good as a cue for this round.
  const missed = cuesToCome(state).flatMap(([place, { when: _, after: __, ...cue }]) =>
    played.includes(place) ? { round: state.round, ...cue } : [],
  );
  const after = rehearseScript(ruleset, { ...state, script: missed, actions: [], played: [] }, () => undefined);
  const { actions: _, ...standing } = after;
  return { state: { ...standing, round: state.round, ...scriptOf(state) }, cast: castAfter(cast, state, after) };
}

/**
 * How things stood when the chase was last in this ruleset's game, under any house rules, with notes of what a newer
 * version of the rules no longer takes. `played` are the cues that have played by now.
 */
export function lastInGameOf(
  ruleset: Ruleset,
  setAside: readonly SetAside[],
  played: readonly number[] = [],
): (Standing & { notes: string[] }) | undefined {
  const last = setAside.findLast(({ rules }) => areRelated(rules, ruleset));
  if (!last) return undefined;
  const migrated = migrateStanding(ruleset, last, last.rules);
  const { state, cast, dropped } = refit(last.rules, ruleset, migrated, lastUnder(ruleset, setAside));
  const earlier = withCuesPlayed(ruleset, { state: refitScript(ruleset, state).state, cast }, played);
  // Otherwise they are the fields of other house rules, whose loss has been noted already.
  if (changedSince(ruleset, last.rules).length === 0) return { ...earlier, notes: [] };
  const fields = [...new Set(dropped.map(([field]) => field))];
  const outdated = fields.length > 0 ? [{ key: 'set-aside-trimmed', values: { fields } }] : [];
  return { ...earlier, notes: [...outdated, ...migrated.notes].map((note) => describeValue(ruleset, note)) };
}
