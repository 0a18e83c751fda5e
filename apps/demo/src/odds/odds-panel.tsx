import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { Table } from '../table/table';
import { BalancePanel } from './balance-panel';
import { useJob } from './use-job';

const RUNS = [2_000, 10_000, 100_000];

/** Like the worker, it is fetched when odds are first asked for. */
const Charts = lazy(() => import('./charts'));

export function OddsPanel({ table }: { table: Table }): ReactNode {
  const { report, running, start, cancel } = useJob();
  const [runs, setRuns] = useState(10_000);
  const [askedAt, setAskedAt] = useState<unknown>();
  const { chase, registry } = table;
  const current = registry.listing.filter(({ id }) => id === chase.ruleset.id);
  const ask = (rulesets: typeof current): void => {
    setAskedAt(chase.state);
    start({ type: 'odds', save: chase.save({ history: false }), plugins: registry.plugins, rulesets, runs });
  };
  return (
    <section className="panel odds" aria-labelledby="odds-title">
      <h2 id="odds-title">Odds</h2>
      <div className="row">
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
        <select aria-label="Chases to simulate" value={runs} onChange={({ target }) => setRuns(Number(target.value))}>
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
      {!report && (
        <p className="muted">Is this chase fair? The built-in drivers play it out from here, many times over.</p>
      )}
      {report?.error && <p role="alert">{report.error}</p>}
      {report && !running && report.progress < 1 && (
        <p className="muted">Cancelled. These are the chases that were finished.</p>
      )}
      {report && askedAt !== chase.state && (
        <p className="muted">The chase has moved on since these were worked out.</p>
      )}
      <Suspense>{report?.odds && <Charts odds={report.odds} />}</Suspense>
      <BalancePanel key={chase.ruleset.id} table={table} />
    </section>
  );
}
