import type { Balanced } from '@chasekit/core';
import { describeChance } from '@chasekit/core/display';
import type { ComponentChild } from 'preact';
import { useState } from 'preact/hooks';
import { entrantsOf } from '../table/entrants';
import { hasPlayer } from '../table/seats';
import type { Table } from '../table/table';
import { useJob } from './use-job';

const WANTED = [0.2, 0.35, 0.5, 0.65, 0.8];

function Offers({
  table,
  offers,
  wanted,
}: {
  table: Table;
  offers: readonly Balanced[];
  wanted: number;
}): ComponentChild {
  const [nearest] = offers;
  return (
    <>
      <p>
        Before: <b>{describeChance(nearest?.before ?? 0)} escape</b>, from the start.
        {nearest?.misses &&
          ` Nothing comes near ${describeChance(wanted)}. Balance changes only the goal’s round and the side with no players, so try Edit the scenario.`}
      </p>
      <ul>
        {offers.map(({ scenario, changes, escaped, misses }) => (
          <li key={changes.join()} class="row">
            <button type="button" onClick={() => table.tryStart(() => scenario)}>
              Start
            </button>
            <span>
              {changes.join('; ') || 'As it is'}; <b>{describeChance(escaped)} escape</b>
              {misses && ' (more than 5 points off)'}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

export function BalancePanel({ table }: { table: Table }): ComponentChild {
  const { report, running, start, cancel } = useJob();
  const [kept, setKept] = useState<readonly string[]>([]);
  const [asked, setAsked] = useState({ wanted: 0, about: '' });
  const { vehicles } = table.chase.state;
  const aboutNow = (): string => JSON.stringify([table.session.scenario, kept]);
  const ask = (wanted: number): Promise<void> =>
    table.attempt(() => {
      const { scenario } = table.session;
      const keep = kept.filter((id) => entrantsOf(scenario).some((entrant) => entrant.id === id));
      setAsked({ wanted, about: aboutNow() });
      start({ type: 'balance', scenario, plugins: table.plugins, escape: wanted, keep });
    });
  // Starting an offer for the scenario as it was would lose what the referee has set since.
  const isStale = report?.balanced !== undefined && asked.about !== aboutNow();
  return (
    <div class="balance">
      <div class="row">
        <select aria-label="Balance to" value="" onChange={({ currentTarget }) => ask(Number(currentTarget.value))}>
          <option value="">Balance to…</option>
          {WANTED.map((share) => (
            <option key={share} value={share}>
              {describeChance(share)} escape
            </option>
          ))}
        </select>
        {vehicles
          .filter(({ side }) => !vehicles.some((other) => other.side === side && hasPlayer(other)))
          .map(({ id, name }) => (
            <label key={id} class="toggle">
              <input
                type="checkbox"
                checked={kept.includes(id)}
                onChange={() => setKept(kept.includes(id) ? kept.filter((other) => other !== id) : [...kept, id])}
              />
              Keep {name} as it is
            </label>
          ))}
        {running && (
          <>
            <progress aria-label="Balancing progress" value={report?.progress ?? 0} />
            <button type="button" onClick={cancel}>
              Cancel balancing
            </button>
          </>
        )}
      </div>
      {report?.error && <p role="alert">{report.error}</p>}
      {isStale && <p class="muted">Something has changed since the offers were made. Balance it again.</p>}
      {report?.balanced && !isStale && <Offers table={table} offers={report.balanced} wanted={asked.wanted} />}
    </div>
  );
}
