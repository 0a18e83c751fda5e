/** The stable codes by which programs tell errors apart. */
export type ErrorCode =
  | 'invalid-file'
  | 'invalid-scenario'
  | 'invalid-save'
  | 'newer-save'
  | 'wrong-ruleset'
  | 'invalid-answer'
  | 'stale-prompt'
  | 'not-your-prompt'
  | 'blocked-option'
  | 'chase-over'
  | 'nothing-to-undo'
  | 'nothing-to-redo'
  | 'invalid-edit'
  | 'invalid-input'
  | 'dice-required'
  | 'dice-failed'
  | 'host-failed'
  | 'chase-busy'
  | 'codegen-blocked'
  | 'limit-exceeded'
  | 'invalid-ruleset'
  | 'wrong-api-version'
  | 'ruleset-clash'
  | 'ruleset-failed'
  | 'swallowed-signal'
  | 'replay-diverged';

/** One fault in some input. */
export interface Problem {
  /** Where it is, such as `vehicles[1].stats.hull`. Empty for the input as a whole. */
  readonly path: string;
  /** What is there and what would be right, worded to follow the path. */
  readonly message: string;
}

/** What chasekit throws. Recognise it with {@link isChaseError}: `instanceof` fails across copies of core. */
export class ChaseError extends Error {
  override readonly name = 'ChaseError';
  readonly code: ErrorCode;
  /** The faults one by one, for a form to show at its fields. */
  readonly problems: readonly Problem[];

  constructor(code: ErrorCode, message: string, details: { problems?: readonly Problem[]; cause?: unknown } = {}) {
    super(message, details);
    this.code = code;
    this.problems = details.problems ?? [];
  }
}

/** Whether an error comes from any copy of chasekit and, if a code is given, has that code. */
export function isChaseError(error: unknown, code?: ErrorCode): error is ChaseError {
  const marked = typeof error === 'object' && error !== null && 'name' in error && error.name === 'ChaseError';
  return marked && 'code' in error && (code === undefined || error.code === code);
}

/** The message of whatever was thrown. */
export const messageOf = (error: unknown): string =>
  typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);

const PROBLEMS_SHOWN = 10;

export function refusal(code: ErrorCode, subject: string, problems: readonly Problem[]): ChaseError {
  const lines = problems.slice(0, PROBLEMS_SHOWN).map(({ path, message }) => `${path || 'It'} ${message}.`);
  if (problems.length > PROBLEMS_SHOWN) lines.push(`And ${problems.length - PROBLEMS_SHOWN} more.`);
  const list = lines.length === 1 ? ` ${lines[0]}` : lines.map((line) => `\n  ${line}`).join('');
  return new ChaseError(code, `The ${subject} is not valid:${list}`, { problems });
}

export const rulesetFault = (ruleset: { readonly id: string }, cause: unknown): ChaseError =>
  new ChaseError('ruleset-failed', `The ruleset "${ruleset.id}" failed: ${messageOf(cause)}`, { cause });

/** Calls a ruleset's code, and names the ruleset in whatever that throws. */
export function callRuleset<T>(ruleset: { readonly id: string }, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw isChaseError(error) ? error : rulesetFault(ruleset, error);
  }
}

/** Calls a host's code from inside the engine, so that its faults are not taken for the ruleset's. */
export function callHost<T>(what: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    if (isChaseError(cause, 'ruleset-failed')) throw cause;
    throw new ChaseError('host-failed', `The host’s ${what} failed: ${messageOf(cause)}`, { cause });
  }
}
