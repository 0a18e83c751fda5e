import {
  isChaseError,
  parseScenario,
  type Ruleset,
  type Scenario,
  type Side,
  type Stats,
  type VehicleSpec,
} from '@chasekit/core';
import { schemasOf } from '@chasekit/core/forms';
import { insist } from '../assert';
import { play } from '../playthrough';
import type { PlayLaw } from './law';

const MARK = 'MARKED';
/** Unlike any die, and odd enough not to come up in a sum by chance. */
const MARKED_STAT = 947;
const MARKS = new RegExp(`${MARK}|(?<![\\d.])(?<!"n":)${MARKED_STAT}(?![\\d.])`);

/** One of the stats that have room for the mark. Only one, because all at once would leave no chase to watch. */
function markedStat(ruleset: Ruleset, part: 'vehicle' | 'crew', pick: number): Stats {
  const roomy = Object.entries(schemasOf(ruleset)[part].properties ?? {}).filter(
    ([name, { maximum = 0, readOnly, currentOf }]) =>
      maximum >= MARKED_STAT && !readOnly && !currentOf && name !== ruleset.track?.stat,
  );
  const [name] = roomy[pick % roomy.length] ?? [];
  return name ? { [name]: MARKED_STAT } : {};
}

function marked(ruleset: Ruleset, scenario: Scenario, hidden: Side, pick: number): Scenario {
  const cue = { round: 9_999, say: `${MARK} cue to come` };
  const withMarks = (mark: (spec: VehicleSpec) => Partial<VehicleSpec>): Scenario => ({
    ...scenario,
    script: [...(scenario.script ?? []), cue, { round: 1, say: `${MARK} secret cue`, secret: true }],
    vehicles: scenario.vehicles.map((spec) =>
      spec.side === hidden ? { ...spec, meta: `${MARK} meta`, ...mark(spec) } : spec,
    ),
  });
  const crewOf = ({ crew = [{}] }: VehicleSpec, stats: Stats): Pick<VehicleSpec, 'crew'> => ({
    crew: crew.map((person) => ({ ...person, meta: `${MARK} person`, stats: { ...person.stats, ...stats } })),
  });
  try {
    return parseScenario(
      ruleset,
      withMarks((spec) => ({
        stats: { ...spec.stats, ...markedStat(ruleset, 'vehicle', pick) },
        ...crewOf(spec, markedStat(ruleset, 'crew', pick)),
      })),
    );
  } catch (error) {
    if (isChaseError(error, 'invalid-scenario')) return withMarks((spec) => crewOf(spec, {}));
    throw error;
  }
}

export const secretsKeep: PlayLaw = (ruleset, playthrough) => {
  const [side, hidden] =
    playthrough.seed % 2 === 0 ? (['quarry', 'pursuer'] as const) : (['pursuer', 'quarry'] as const);
  const scenario = marked(ruleset, playthrough.scenario, hidden, playthrough.seed >> 1);
  // A referee who moved a marked person across would be giving them away.
  const moves = playthrough.moves.filter((move) => !move || 'pick' in move);
  play(
    ruleset,
    { ...playthrough, scenario, moves },
    {
      seed: `${MARK} seed ${playthrough.seed}`,
      at(chase) {
        for (const { id: vehicle, side: its } of chase.log.length === 0 ? chase.state.vehicles : []) {
          chase.edit({
            type: 'modifier',
            vehicle,
            label: `${MARK} modifier`,
            value: 1,
            secret: its === side,
          });
        }
        // A prompt's id is random, and may hold the marked number by chance.
        const promptId = chase.prompt?.id;
        const json = JSON.stringify(chase.viewFor(side), (_, value) => (value === promptId ? undefined : value));
        const { index } = MARKS.exec(json) ?? {};
        const remedy =
          'Mark a term that is the other side’s stat as hidden, and name the other vehicle as a note’s target.';
        insist(
          index === undefined,
          `The ${side}’s view gives away …${json.slice(Math.max(0, (index ?? 0) - 120), (index ?? 0) + 40)}… ${remedy}`,
        );
      },
    },
  );
};
