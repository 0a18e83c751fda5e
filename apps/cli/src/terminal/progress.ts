import { describeChance } from '@chasekit/core/display';
import { bar } from './charts';
import { safe, tell } from './output';

/** Without a terminal to redraw, each report is a line, and so they are fewer. */
const REPORT_EVERY_MS = process.stderr.isTTY ? 150 : 5_000;
/** A line that wrapped would take more rows than are erased. */
const unwrapped = (text: string): string => `\u001b[?7l${text}\u001b[?7h`;
const erasing = (rows: number): string => `${'\u001b[A'.repeat(rows)}\r\u001b[J`;

/** Tells how far some work has got. In a terminal, its `figures` so far are shown too, and are then redrawn in place. */
export type Report = (share: number, figures?: () => readonly string[]) => void;

/** Shows on stderr how far some work has got, once it is slow enough to need that. */
export async function withProgress<T>(title: string, work: (report: Report) => Promise<T>): Promise<T> {
  const { isTTY, rows } = process.stderr;
  let reported = performance.now();
  let rowsAbove = 0;
  const report: Report = (share, figures) => {
    const lines = (isTTY && figures?.().slice(0, (rows || 24) - 2)) || [];
    // A new row is worth showing at once.
    if (performance.now() - reported < REPORT_EVERY_MS && lines.length <= rowsAbove) return;
    reported = performance.now();
    if (!isTTY) return tell(`${title}: ${describeChance(share)}`);
    const shown = [...lines, `${safe(title)} ▕${bar(share)}▏ ${describeChance(share)}`];
    process.stderr.write(erasing(rowsAbove) + unwrapped(shown.join('\n')));
    rowsAbove = lines.length;
  };
  try {
    return await work(report);
  } finally {
    if (isTTY) process.stderr.write(erasing(rowsAbove));
  }
}
