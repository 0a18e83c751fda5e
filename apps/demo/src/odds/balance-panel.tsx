import { describeChance } from '@chasekit/core/display';
import { type ReactNode, useState } from 'react';
import type { Table } from '../table/table';
import { useJob } from './use-job';

const WANTED = [0.2, 0.35, 0.5, 0.65, 0.8];

export function BalancePanel({ table }: { table: Table }): ReactNode {
  const { report, running, start, cancel } = useJob();
  const [wanted, setWanted] = useState(0);
  const ask = (share: number): void => {
    setWanted(share);
    start({
      type: 'balance',
      save: table.chase.save(),
      started: table.session.started,
      plugins: table.registry.plugins,
      escape: share,
    });
  };
  const [nearest] = report?.balanced ?? [];
  return (
    <div className="balance">
      <div className="row">
        <select aria-label="Balance to" value="" onChange={({ target }) => ask(Number(target.value))}>
          <option value="">Balance to…</option>
          {WANTED.map((share) => (
            <option key={share} value={share}>
              {describeChance(share)} escape
            </option>
          ))}
        </select>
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
      {nearest && (
        <p className="muted">
          Before: {describeChance(nearest.before)} escape.
          {nearest.misses && ` Nothing comes near ${describeChance(wanted)}. These are the nearest.`}
        </p>
      )}
      <ul>
        {report?.balanced?.map(({ scenario, changes, escaped, misses }) => (
          <li key={changes.join()} className="row">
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
    </div>
  );
}
