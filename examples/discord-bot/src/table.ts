import {
  type Chase,
  loadChase,
  parseScenario,
  type Ruleset,
  refuse,
  type Save,
  type Side,
  startChase,
} from '@chasekit/core';
import { RULESETS } from './rulesets';

/** All that is stored of a channel's chase. */
export interface Table {
  readonly save: Save;
  readonly referee: string;
  /** The side that the players are on, whose view the channel gets. */
  readonly side: Side;
  /** The Discord user in each person's seat, by the person's id. */
  readonly seats: Readonly<Record<string, string>>;
}

/** What `/chase start` was given. */
export type LineUp = Readonly<Record<string, unknown>>;

const MOST_PLAYERS = 8;
const LONGEST_NAME = 100;

const rulesetWith = (id: unknown): Ruleset =>
  RULESETS.find((ruleset) => ruleset.id === id) ?? refuse(`This bot has no ruleset ${id}.`);

export const chaseAt = ({ save }: Table): Chase => loadChase(rulesetWith(save.ruleset.id), save);

function crewIn(players: string): object[] {
  const crew = players.split(',').flatMap((typed) => {
    const [, name, weapon] = /^\s*(.*?)\s*(?::\s*(pistol|rifle|heavy)\s*)?$/is.exec(typed) ?? [];
    if (name && [...name].length > LONGEST_NAME) refuse(`A name has up to ${LONGEST_NAME} characters.`);
    return name || weapon ? { name: name || undefined, weapon, player: true } : [];
  });
  if (crew.length === 0 || crew.length > MOST_PLAYERS) refuse(`A line-up has 1 to ${MOST_PLAYERS} players.`);
  return crew;
}

function scenarioOf(
  { examples = [] }: Ruleset,
  { preset, players = 'Driver', quarry, pursuer, pursuers = 1 }: LineUp,
): unknown {
  if (preset !== undefined)
    return (
      examples[Number(preset) - 1] ??
      refuse(`The presets are ${examples.map(({ name }, place) => `${place + 1}, ${name}`).join('; ')}.`)
    );
  const chasers = Array.from({ length: Number(pursuers) }, (_, place) => ({
    id: `pursuer-${place + 1}`,
    side: 'pursuer',
    kind: pursuer,
  }));
  return { vehicles: [{ id: 'getaway', side: 'quarry', kind: quarry, crew: crewIn(String(players)) }, ...chasers] };
}

export function startTable(referee: string, lineUp: LineUp): Table {
  const ruleset = rulesetWith(lineUp.ruleset);
  const scenario = parseScenario(ruleset, scenarioOf(ruleset, lineUp));
  const side = scenario.vehicles.find(({ crew }) => crew?.some(({ player }) => player))?.side ?? 'quarry';
  const chase = startChase(ruleset, scenario, { auto: [side === 'quarry' ? 'pursuers' : 'quarries'] });
  return { save: chase.save(), referee, side, seats: {} };
}

/** Plays on to a choice about a seated player. The built-in driver plays everyone else, and the secret steps of cues. */
export function playOn(chase: Chase, { seats }: Table): void {
  const unseated = chase.state.vehicles.flatMap(({ crew }) => crew.flatMap(({ id }) => (id in seats ? [] : id)));
  chase.control({ auto: [...new Set([...chase.auto, ...unseated])] });
  for (let { prompt } = chase; prompt; { prompt } = chase) {
    if (prompt.type === 'choice' && prompt.crew in seats && !(prompt.forReferee && prompt.procedure)) return;
    chase.answer(chase.suggest());
  }
}
