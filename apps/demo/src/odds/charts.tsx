import { OUTCOMES, type Simulation, sum } from '@chasekit/core';
import { humanize } from '@chasekit/core/display';
import type { ComponentChild } from 'preact';
import type { OddsRow } from './jobs';

/** Whole percentages that add up to 100: the points lost by rounding down go to the largest remainders. */
function percentages(shares: readonly number[]): number[] {
  const remainderOf = (share: number): number => (100 * share) % 1;
  const spare = Math.round(sum(shares.map(remainderOf)));
  const favoured = [...shares.keys()]
    .sort((one, other) => remainderOf(shares[other] ?? 0) - remainderOf(shares[one] ?? 0))
    .slice(0, spare);
  return shares.map((share, place) => Math.floor(100 * share) + Number(favoured.includes(place)));
}

/** Beside an outcome that is seen at all, no other is certain. */
const percentText = (percent: number, outcomes: number): string =>
  percent === 0 ? '<1%' : percent === 100 && outcomes > 1 ? '>99%' : `${percent}%`;

function OutcomeBar({ name, simulation, notes = [], error }: OddsRow): ComponentChild {
  const seen = simulation ? OUTCOMES.filter((outcome) => simulation.outcomes[outcome].count > 0) : [];
  const whole = percentages(seen.map((outcome) => simulation?.outcomes[outcome].share ?? 0));
  return (
    <li class="odds-row">
      <strong>{name}</strong>
      <span class="stack" aria-hidden="true">
        {seen.map((outcome) => (
          <span key={outcome} class={outcome} style={{ flexGrow: simulation?.outcomes[outcome].count }} />
        ))}
      </span>
      <span class="legend">
        {error}
        {simulation &&
          seen.map((outcome, place) => {
            const { low, high } = simulation.outcomes[outcome];
            return (
              <span key={outcome}>
                <i class={outcome} /> {humanize(outcome)} <b>{percentText(whole[place] ?? 0, seen.length)}</b> ±
                {(50 * (high - low)).toFixed(1)}
              </span>
            );
          })}
        {simulation && <span>Median {simulation.lengths.median} rounds</span>}
      </span>
      <small class="muted">{notes.join(' ')}</small>
    </li>
  );
}

function Lengths({ name, simulation: { lengths } }: { name: string; simulation: Simulation }): ComponentChild {
  const first = lengths.histogram[0]?.rounds ?? 1;
  const last = Math.min(lengths.histogram.at(-1)?.rounds ?? 1, Math.ceil(lengths.p90 * 1.5), first + 99);
  const counts = new Map(lengths.histogram.map(({ rounds, count }) => [rounds, count]));
  const tallest = Math.max(...counts.values());
  const rounds = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  return (
    <figure class="lengths">
      <div aria-hidden="true">
        {rounds.map((round) => (
          <span
            key={round}
            title={`Round ${round}`}
            style={{ height: `${(100 * (counts.get(round) ?? 0)) / tallest}%` }}
          />
        ))}
      </div>
      <p aria-hidden="true">
        <span>Round {first}</span>
        <span>{last}</span>
      </p>
      <figcaption>
        When it ends under {name}: half by round {lengths.median}, nine in ten by round {lengths.p90}.
      </figcaption>
    </figure>
  );
}

export function Charts({ odds }: { odds: readonly OddsRow[] }): ComponentChild {
  const [lead] = odds;
  return (
    <div class="charts">
      <ul>
        {odds.map((row) => (
          <OutcomeBar key={row.id} {...row} />
        ))}
      </ul>
      {lead?.simulation && <Lengths name={lead.name} simulation={lead.simulation} />}
    </div>
  );
}
