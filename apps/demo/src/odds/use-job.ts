import { useEffect, useState } from 'preact/hooks';
import type { Job, Report } from './jobs';

export interface JobControl {
  readonly report: Report | undefined;
  readonly running: boolean;
  start(job: Job): void;
  /** Stops the worker, and keeps what it had found. */
  cancel(): void;
}

/** Runs a job in a worker of its own, which ends with the job or the component. */
export function useJob(): JobControl {
  const [job, setJob] = useState<Job>();
  const [report, setReport] = useState<Report>();
  useEffect(() => {
    if (!job) return undefined;
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const receive = (findings: Report): void => {
      setReport(findings);
      if (findings.progress === 1) setJob(undefined);
    };
    worker.onmessage = ({ data }: MessageEvent<Report>) => receive(data);
    worker.onerror = () =>
      receive({ progress: 1, error: 'The simulation could not be started. Check the connection.' });
    worker.postMessage(job);
    setReport({ progress: 0 });
    return () => worker.terminate();
  }, [job]);
  return { report, running: job !== undefined, start: setJob, cancel: () => setJob(undefined) };
}
