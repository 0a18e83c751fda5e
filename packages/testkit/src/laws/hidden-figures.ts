import type { ChaseState, Edit, JsonSchema, Ruleset, Side, Stats } from '@chasekit/core';
import { schemasOf } from '@chasekit/core/forms';

/** One stat of a side's, and the secret edits that raise it for all on that side. */
export interface HiddenFigure {
  readonly name: string;
  readonly edits: readonly Edit[];
}

/** The numbers that people may set, and that the other side has no way to see. */
function hiddenNumbers({ track }: Ruleset, { properties = {} }: JsonSchema): string[] {
  const isHidden = ([name, { type, readOnly, visible }]: [string, JsonSchema]): boolean =>
    (type === 'integer' || type === 'number') && !readOnly && !visible && name !== track?.stat;
  return Object.entries(properties)
    .filter(isHidden)
    .map(([name]) => name);
}

/** A current value goes up with its maximum, or its owner would look damaged. */
function raised({ properties = {} }: JsonSchema, stats: Stats, name: string, amount: number): Stats {
  const names = Object.keys(stats).filter((other) => other === name || properties[other]?.currentOf === name);
  return Object.fromEntries(names.map((one) => [one, Number(stats[one]) + amount]));
}

export function hiddenFiguresOf(ruleset: Ruleset, state: ChaseState, side: Side, amount: number): HiddenFigure[] {
  const schemas = schemasOf(ruleset);
  const vehicles = state.vehicles.filter((vehicle) => vehicle.side === side);
  const people = vehicles.flatMap(({ crew }) => crew);
  const figuresIn = (part: 'vehicle' | 'crew' | 'weapon', editsFor: (raise: (stats: Stats) => Stats) => Edit[]) =>
    hiddenNumbers(ruleset, schemas[part]).map((name) => ({
      name: `${part} stat "${name}"`,
      edits: editsFor((stats) => raised(schemas[part], stats, name, amount)).map((edit) => ({ ...edit, secret: true })),
    }));
  const figures = [
    ...figuresIn('vehicle', (raise) =>
      vehicles.map(({ id, stats }) => ({ type: 'vehicle', vehicle: id, stats: raise(stats) })),
    ),
    ...figuresIn('crew', (raise) => people.map(({ id, stats }) => ({ type: 'crew', crew: id, stats: raise(stats) }))),
    ...figuresIn('weapon', (raise) =>
      people.flatMap(({ id, weapon }) => (weapon ? { type: 'crew', crew: id, weapon: raise(weapon) } : [])),
    ),
  ];
  return figures.filter(({ edits }) => edits.length > 0);
}
