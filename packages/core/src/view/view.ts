import { metaOf } from '../input/build';
import { conditionOf, gapSpan, gapToFraction } from '../input/portable';
import type { Goal, Modifier } from '../model/game';
import { rulesOf } from '../model/ruleset';
import type { ChaseState, CrewMember, Vehicle } from '../model/state';
import type { Kind, Outcome, Road, Status, WeaponKind } from '../model/words';
import { clamp } from '../rules/ranking';
import { positionOf } from '../rules/track';
import type { Wording } from '../text/wording';
import { factsOf, routeText } from './captions';

/** A pursuer's distance from its quarry. */
export interface GapView {
  /** In the ruleset's own unit. Below 0, the pursuer is ahead. */
  readonly value: number;
  /** From 0, level or ahead, to 1, on the edge of losing the trail. */
  readonly fraction: number;
  readonly text: string;
}

/** A person, for any display. */
export interface CrewView extends Pick<CrewMember, 'id' | 'name' | 'status' | 'player' | 'boarder' | 'meta'> {
  readonly weapon: WeaponKind | null;
  /** From 0 to 1, which is unhurt. */
  readonly condition: number;
  /** Their condition in a word. */
  readonly look: string;
}

/** Something along a quarry's road. */
export interface MarkView {
  readonly position: number;
  readonly text: string;
  /** The players are not shown it. */
  readonly hidden?: true;
}

/** A vehicle, for any display. */
export interface VehicleView {
  readonly id: string;
  readonly name: string;
  readonly side: Vehicle['side'];
  readonly kind: Kind;
  readonly status: Status;
  /** From 0 to 1, which is undamaged. */
  readonly condition: number;
  /** Its condition in a word. */
  readonly look: string;
  /** Where to draw it on its quarry's road, from 0, on the edge of losing the trail, to 1, as far ahead as can be. */
  readonly position: number;
  /** Of a quarry: what lies along its road, on the same scale. */
  readonly marks?: readonly MarkView[];
  /** The ruleset's few words on its situation. */
  readonly badges: readonly string[];
  readonly modifiers: readonly Modifier[];
  /** All that is worth a few words beside its name: its gap or status, its damage, its badges and so on. */
  readonly facts: readonly string[];
  readonly crew: readonly CrewView[];
  readonly follows?: string;
  /** Of an escort: the id of its ward. */
  readonly escorts?: string;
  readonly gap?: GapView;
  readonly meta?: unknown;
}

/** All that a display needs of a chase, without knowing its ruleset. */
export interface ChaseView {
  readonly name: string;
  readonly round: number;
  readonly outcome: Outcome | null;
  readonly road?: Road;
  /** `roundsLeft` counts the open round. */
  readonly goal?: Goal & { readonly roundsLeft: number };
  /** The road and the goal in words. It is empty if the chase has neither. */
  readonly route: string;
  readonly vehicles: readonly VehicleView[];
}

const lookOf = (wording: Wording, part: 'vehicle' | 'crew', condition: number): string =>
  wording.say(
    `look.${part}.${condition === 1 ? 'sound' : condition > 2 / 3 ? 'light' : condition > 1 / 3 ? 'medium' : 'heavy'}`,
  );

export function viewOf(wording: Wording, state: ChaseState): ChaseView {
  const { ruleset } = wording;
  const { level, span } = gapSpan(ruleset, state);
  const roomAhead = Math.max(level - ruleset.gap.min, ruleset.track ? span : 0);
  const positionAt = (gap: number): number => (level + span - gap) / (span + roomAhead || 1);
  const marksBy = (quarry: Vehicle): MarkView[] =>
    (ruleset.track?.marks?.(state) ?? [])
      .map(
        ({ position, label, hidden }): MarkView => ({
          position: positionAt(positionOf(ruleset, quarry) - position),
          text: wording.show(label),
          ...((hidden || state.secretMarks?.includes(position)) && { hidden: true }),
        }),
      )
      .filter(({ position }) => position >= 0 && position <= 1);
  const vehicles = state.vehicles.map((vehicle): Omit<VehicleView, 'facts'> => {
    const { id, name, side, kind, status, modifiers } = vehicle;
    const ownWording = wording.about(vehicle);
    const condition = status === 'wrecked' ? 0 : conditionOf(ruleset, 'vehicle', vehicle.stats);
    const badges = (ruleset.badges?.(vehicle, state, rulesOf(ruleset)) ?? []).map((badge) => ownWording.show(badge));
    const crew = vehicle.crew.map(({ stats, weapon, skill: _, ...person }) => ({
      ...person,
      weapon: weapon?.kind ?? null,
      condition: conditionOf(ruleset, 'crew', stats),
      look: lookOf(wording, 'crew', conditionOf(ruleset, 'crew', stats)),
    }));
    const position = status === 'dropped' ? 0 : clamp(positionAt(vehicle.gap ?? level), 0, 1);
    const look = lookOf(ownWording, 'vehicle', condition);
    const common = {
      id,
      name,
      side,
      kind,
      status,
      condition,
      look,
      position,
      badges,
      modifiers,
      crew,
      ...metaOf(vehicle),
    };
    if (vehicle.escorts !== undefined) return { ...common, escorts: vehicle.escorts };
    if (vehicle.side === 'quarry') return ruleset.track ? { ...common, marks: marksBy(vehicle) } : common;
    const { follows, gap } = vehicle;
    return {
      ...common,
      follows,
      gap: { value: gap, fraction: gapToFraction(ruleset, state, gap), text: wording.gap(gap) },
    };
  });
  const { name, round, outcome, road, goal } = state;
  const roundsLeft = goal ? goal.round - round + Number(outcome === null) : 0;
  const course = { outcome, ...(road && { road }), ...(goal && { goal: { ...goal, roundsLeft } }) };
  return {
    name,
    round,
    ...course,
    route: routeText(wording, course),
    vehicles: vehicles.map((vehicle) => ({ ...vehicle, facts: factsOf(wording, vehicle, vehicles) })),
  };
}
