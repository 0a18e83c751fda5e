import type { ComponentChild } from 'preact';
import { useState } from 'preact/hooks';
import type { Table } from '../table/table';
import { BalancePanel } from './balance-panel';
import { Charts } from './charts';
import { useJob } from './use-job';

const RUNS = [2_000, 10_000, 100_000];

export function OddsPanel({ table }: { table: Table }): ComponentChild {
  const { report, running, start, cancel } = useJob();
  const [runs, setRuns] = useState(10_000);
  const [askedAt, setAskedAt] = useState<unknown>();
  const { chase, registry } = table;
  const current = [{ id: chase.ruleset.id, name: chase.ruleset.name }];
  const isStale = report !== undefined && askedAt !== chase.state;
  const ask = (rulesets: typeof current): void => {
    setAskedAt(chase.state);
    start({ type: 'odds', save: chase.save({ history: false }), plugins: table.plugins, rulesets, runs });
  };
  return (
    <section class="panel odds" aria-labelledby="odds-title">
      <h2 id="odds-title">Odds</h2>
      <div class="row">
        <button type="button" disabled={!chase.prompt} onClick={() => ask(current)}>
          These rules
        </button>
        <button
          type="button"
          disabled={!chase.prompt}
          onClick={() => ask([...current, ...registry.listing.filter(({ id }) => id !== chase.ruleset.id)])}
        >
          All rules
        </button>
        <select
          aria-label="Chases to simulate"
          value={runs}
          onInput={({ currentTarget }) => setRuns(Number(currentTarget.value))}
        >
          {RUNS.map((count) => (
            <option key={count} value={count}>
              {count.toLocaleString('en')} chases
            </option>
          ))}
        </select>
        {running && (
          <>
            <progress aria-label="Simulation progress" value={report?.progress ?? 0} />
            <button type="button" onClick={cancel}>
              Cancel
            </button>
          </>
        )}
      </div>
      {!report && <p class="muted">Is this chase fair? The built-in drivers play it out from here, many times over.</p>}
      {report?.error && <p role="alert">{report.error}</p>}
      {report && !running && report.progress < 1 && (
        <p class="muted">Cancelled. These are the chases that were finished.</p>
      )}
      {isStale && (
        <p class="stale-note">The chase has moved on since these were worked out. Ask again for the odds now.</p>
      )}
      <div class={isStale ? 'stale' : undefined}>{report?.odds && <Charts odds={report.odds} />}</div>
      <BalancePanel table={table} />
    </section>
  );
}
