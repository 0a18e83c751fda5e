import { isFugitive, type SideView, type VehicleView } from '@chasekit/core';
import { describeChance, humanize, routeOf } from '@chasekit/core/display';
import type { ComponentChild } from 'preact';
import { VehicleIcon } from './vehicle-icon';

type Shown = SideView['view']['vehicles'][number];

/** Leaves room at both ends of the road for those who have left it. */
const along = (position: number): number => 0.06 + 0.8 * position;

const placeOf = ({ status, position }: Shown): number =>
  status === 'escaped' ? 1 : status === 'dropped' ? 0 : along(position);

function Lane({ vehicle, quarry }: { vehicle: Shown; quarry: Shown }): ComponentChild {
  const { name, side, kind, status, gap, escorts, condition, look, badges = [], modifiers = [], crew } = vehicle;
  const running = status === 'running';
  const boarders = crew.filter((person) => person.boarder && person.status === 'active');
  const role = escorts ? `Escorts ${quarry.name}` : 'Quarry';
  const facts = [
    ...(condition === undefined && status !== 'wrecked' ? [humanize(look)] : []),
    ...(running ? badges : []),
    ...crew.flatMap((person) =>
      person.weapon && person.status === 'active' ? `${person.name}: ${person.weapon}` : [],
    ),
    ...boarders.map((person) => `${person.name} has boarded`),
    ...modifiers.map(
      ({ label, value, secret }) => `${label} ${value < 0 ? '−' : '+'}${Math.abs(value)}${secret ? ' (secret)' : ''}`,
    ),
  ];
  return (
    <li class={`lane ${side} ${status}${escorts ? ' escort' : ''}`}>
      <div class="plate">
        <strong>{name}</strong>
        {condition !== undefined && (
          <meter
            min={0}
            max={1}
            low={0.34}
            high={0.67}
            optimum={1}
            value={condition}
            aria-label={`Condition of ${name}`}
            title={`Condition ${describeChance(condition)}`}
          />
        )}
        <small>{facts.join('; ')}</small>
      </div>
      <div class="road">
        <div
          class={placeOf(vehicle) < 0.4 ? 'marker trailing' : 'marker'}
          style={{ left: `${100 * placeOf(vehicle)}%` }}
        >
          <VehicleIcon kind={kind} />
          <span class="boarders">
            {boarders.map(({ id }) => (
              <VehicleIcon key={id} kind="foot" />
            ))}
          </span>
          <span class="tag">{running ? (gap?.text ?? role) : humanize(status)}</span>
        </div>
      </div>
    </li>
  );
}

function Marks({ marks = [] }: Pick<VehicleView, 'marks'>): ComponentChild {
  if (marks.length === 0) return null;
  return (
    <li class="lane marks">
      <div class="plate" />
      <div class="road">
        {marks.map(({ position, text, hidden }, place) => (
          <span key={place} class="marker" style={{ left: `${100 * along(position)}%` }}>
            ▲ {text}
            {hidden && ' (secret)'}
          </span>
        ))}
      </div>
    </li>
  );
}

/** One road for each quarry, with a lane for it and one for each of its pursuers. */
export function Track({ view }: { view: SideView['view'] }): ComponentChild {
  const { name, round, vehicles } = view;
  const quarries = vehicles.filter(isFugitive);
  const lanesOf = (quarry: Shown): Shown[] => [
    quarry,
    ...vehicles.filter(({ escorts }) => escorts === quarry.id),
    ...vehicles.filter(({ follows }) => follows === quarry.id),
  ];
  return (
    <section class="track" aria-labelledby="chase-name">
      <header>
        <h2 id="chase-name">{name}</h2>
        <p class="route">{routeOf(view)}</p>
        <p class="milestone">Round {round}</p>
      </header>
      {quarries.map((quarry) => (
        <ul key={quarry.id}>
          {lanesOf(quarry).map((vehicle) => (
            <Lane key={vehicle.id} vehicle={vehicle} quarry={quarry} />
          ))}
          <Marks {...quarry} />
        </ul>
      ))}
    </section>
  );
}
