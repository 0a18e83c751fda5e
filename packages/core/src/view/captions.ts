import type { Goal, Modifier } from '../model/game';
import type { Kind, Outcome, Road, Status } from '../model/words';
import { describeChance, signed, type Wording } from '../text/wording';

// The words of a view. They are made from the view itself, so a side's have only what that side is shown.

interface Captioned {
  readonly kind: Kind;
  readonly status: Status;
  readonly look: string;
  readonly escorts?: string;
  readonly condition?: number;
  readonly gap?: { readonly text: string };
  readonly badges?: readonly string[];
  readonly modifiers?: readonly Modifier[];
  readonly marks?: readonly { readonly text: string; readonly hidden?: true }[];
  readonly crew: readonly { readonly name: string; readonly status: string; readonly boarder?: boolean }[];
}

function wearOf(wording: Wording, { status, condition, look }: Captioned): string[] {
  if (status === 'wrecked' || look === wording.say('look.vehicle.sound')) return [];
  return [condition === undefined ? look : wording.say('fact.condition', { percent: describeChance(condition) })];
}

export function factsOf(usual: Wording, vehicle: Captioned, all: readonly { id: string; name: string }[]): string[] {
  const wording = usual.about(vehicle);
  const ward = vehicle.escorts && all.find(({ id }) => id === vehicle.escorts)?.name;
  const { status, gap, badges = [], modifiers = [], marks = [], crew } = vehicle;
  const isRunning = status === 'running';
  return [
    isRunning ? (gap?.text ?? []) : wording.say(`fact.${status}`),
    isRunning && ward ? wording.say('fact.escort', { ward }) : [],
    wearOf(wording, vehicle),
    isRunning ? badges : [],
    modifiers.map(({ label, value, secret }) => wording.marked(`${label} ${signed(value)}`, secret)),
    crew.filter((person) => person.status === 'out').map(({ name }) => wording.say('fact.out', { crew: name })),
    crew
      .filter((one) => one.boarder && one.status !== 'out')
      .map(({ name }) => wording.say('fact.boarder', { crew: name })),
    marks.map(({ text, hidden }) => wording.marked(`^ ${text}`, hidden)),
  ].flat();
}

type GoalAhead = Goal & { readonly roundsLeft: number };

function goalText(wording: Wording, { name, outcome, roundsLeft: rounds, secret }: GoalAhead): string {
  const when = { key: rounds === 1 ? 'route.this-round' : 'route.in-rounds', values: { rounds } };
  return wording.marked(wording.say(`route.${outcome}`, { name, when }), secret);
}

export function routeText(
  wording: Wording,
  { road, goal, outcome }: { readonly road?: Road; readonly goal?: GoalAhead; readonly outcome: Outcome | null },
): string {
  const parts = [
    road ? wording.say('route.road', { road: { key: `road.${road}` } }) : [],
    goal && !outcome ? goalText(wording, goal) : [],
  ];
  return parts.flat().join('. ');
}
