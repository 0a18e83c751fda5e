import { type ChaseError, type ErrorCode, type Problem, refusal } from '../errors';
import { copyStats } from '../model/copy-state';
import type { JsonSchema, Schema } from '../model/schema';
import { compile } from './compile';
import { explain } from './explain';
import { findNonJson } from './plain';
import { tidy } from './tidy';

/** What is being read: the code of its errors, and what they call it. */
export interface InputKind {
  readonly code: ErrorCode;
  readonly subject: string;
}

export const SCENARIO: InputKind = { code: 'invalid-scenario', subject: 'scenario' };
export const EDIT: InputKind = { code: 'invalid-edit', subject: 'edit' };
export const INPUT: InputKind = { code: 'invalid-input', subject: 'input' };
export const SAVE: InputKind = { code: 'invalid-save', subject: 'save' };

export const badField = ({ code, subject }: InputKind, path: string, message: string): ChaseError =>
  refusal(code, subject, [{ path, message }]);

export function refuseIfAny({ code, subject }: InputKind, problems: readonly Problem[]): void {
  if (problems.length > 0) throw refusal(code, subject, problems);
}

/** Fills the schema's defaults into a value, and returns what is wrong with it. */
export function fillAndCheck(schema: JsonSchema, value: unknown, path = ''): Problem[] {
  const validate = compile(schema);
  return validate(value) ? [] : explain(validate.errors ?? [], path);
}

export function assertFits<T>(kind: InputKind, schema: Schema<T>, value: unknown, path = ''): asserts value is T {
  refuseIfAny(kind, fillAndCheck(schema, value, path));
}

/** A copy of stats that are clean already, with defaults filled. Throws if they do not fit. */
export function complete<T>(kind: InputKind, schema: Schema<T>, stats: object, path: string): T {
  const value: unknown = copyStats(stats);
  assertFits(kind, schema, value, path);
  return value;
}

/** A clean copy of some input, with defaults filled. Throws if it does not fit. */
export function conform<T>(kind: InputKind, schema: Schema<T>, input: unknown, path = ''): T {
  const problems = findNonJson(input);
  refuseIfAny(kind, problems);
  const value = tidy(schema, input, path, problems);
  refuseIfAny(kind, problems);
  assertFits(kind, schema, value, path);
  return value;
}

/** Fills the schema's defaults into a value, and tells whether it then fits. */
export const fits = <T>(schema: Schema<T>, value: unknown): value is T => compile(schema)(value);
