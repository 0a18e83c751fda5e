import type { Chase, ChaseEvent, Side, Stats } from '@chasekit/core';
import { schemasOf } from '@chasekit/core/forms';

// What a side is entitled to know, read from the referee's own chase. Where two chases agree on all of it, the side must
// be sent the same.

/** How an event came out. It leaves out the figures behind that, unless the ruleset has said that they are for the side. */
export function outcomeOf(event: ChaseEvent, side: Side): unknown {
  const { type, key, vehicle, crew, values } = event;
  const isOwn = event.side === side;
  const happening = { type, key, vehicle, crew };
  switch (event.type) {
    case 'check':
      return {
        ...happening,
        success: event.success,
        ...(isOwn && { values, faces: event.faces, successes: event.successes }),
      };
    case 'change':
      return isOwn || event.public ? { ...happening, stat: event.stat, to: event.to } : undefined;
    case 'roll':
      return isOwn || event.public ? { ...happening, ...(event.public && { faces: event.faces }) } : undefined;
    default:
      return { ...happening, told: event.public === true ? values : event.public, ...(isOwn && { own: event.own }) };
  }
}

/** How things stand: all of the side's own, what it can see of the other, and who is asked what. */
export function situationOf({ ruleset, state, view, prompt }: Chase, side: Side): unknown {
  const { properties = {} } = schemasOf(ruleset).vehicle;
  const visibleIn = (stats: Stats): unknown => Object.entries(stats).filter(([name]) => properties[name]?.visible);
  const vehicles = state.vehicles.map(({ side: its, stats, crew }) =>
    its === side ? { stats, crew } : visibleIn(stats),
  );
  const looks = view.vehicles.map(({ status, gap, position, look, crew }) => ({
    status,
    gap,
    position,
    look,
    crew: crew.map((person) => [person.id, person.status, person.look]),
  }));
  const asked = prompt && prompt.type !== 'round' && [prompt.key, prompt.vehicle, prompt.crew];
  const dice = prompt?.type === 'roll' && prompt.count;
  const open = prompt?.type === 'choice' && prompt.options.flatMap(({ id, blocked }) => (blocked ? [] : id));
  return { vehicles, looks, scene: state.scene, asked, dice, open };
}
