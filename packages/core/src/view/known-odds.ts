import { schemasOf } from '../input/ruleset-schemas';
import type { Stats } from '../model/game';
import { own } from '../model/json';
import type { Option } from '../model/requests';
import type { JsonSchema } from '../model/schema';
import type { ChaseState } from '../model/state';
import type { Side } from '../model/words';
import { standsForAction } from '../round/actions';
import { sideOf } from '../rules/crew';
import { clamp } from '../rules/ranking';
import type { Wording } from '../text/wording';
import { exactOdds, type Odds } from './prompts';

// An exact chance gives away whatever it rests on. No ruleset has to say what that is: its chances are worked out
// here with the referee's secret modifiers taken away, and with a watch on which stats they read.

const LIKELIHOODS = ['very-unlikely', 'unlikely', 'even', 'likely', 'very-likely'];

/** Each word stands for a fifth of the range. */
function likelihoodOf(wording: Wording, chance: number): string {
  const fifth = clamp(Math.floor(chance * LIKELIHOODS.length), 0, LIKELIHOODS.length - 1);
  return wording.say(`likelihood.${LIKELIHOODS[fifth]}`);
}

/** Has `work` word a prompt for one side. It gets a function for an option's odds. The draft is left as it was found. */
export function withKnownOdds<T>(
  wording: Wording,
  draft: ChaseState,
  side: Side,
  work: (oddsOf: (option: Option) => Odds) => T,
): T {
  const schemas = schemasOf(wording.ruleset);
  const read = new Set<'known' | 'hidden'>();
  const watched = <S extends Stats>(stats: S, owner: Side, { properties }: JsonSchema): S =>
    new Proxy(stats, {
      get(_, stat) {
        const isVisible = stat === wording.ruleset.track?.stat || own(properties, String(stat))?.visible;
        if (typeof stat === 'string') read.add(owner === side || isVisible ? 'known' : 'hidden');
        return Reflect.get(stats, stat);
      },
    });

  const oddsOf = (option: Option): Odds => {
    read.clear();
    const { chance } = exactOdds(option);
    if (chance === undefined) return {};
    // An action works from its move. Any other option that reads no stat may have had its chance worked out earlier.
    const seemsHidden = read.has('hidden') || (!read.has('known') && !standsForAction(option));
    return (option.hidden ?? seemsHidden) ? { likelihood: likelihoodOf(wording, chance) } : { chance };
  };

  const originals = new Map<object, object>();
  for (const vehicle of draft.vehicles) {
    originals.set(vehicle, { stats: vehicle.stats, modifiers: vehicle.modifiers });
    vehicle.stats = watched(vehicle.stats, vehicle.side, schemas.vehicle);
    vehicle.modifiers = vehicle.modifiers.filter(({ secret }) => !secret);
    for (const person of vehicle.crew) {
      originals.set(person, { stats: person.stats, weapon: person.weapon });
      person.stats = watched(person.stats, sideOf(vehicle, person), schemas.crew);
      person.weapon &&= watched(person.weapon, sideOf(vehicle, person), schemas.weapon);
    }
  }
  try {
    return work(oddsOf);
  } finally {
    for (const [holder, fields] of originals) Object.assign(holder, fields);
  }
}
