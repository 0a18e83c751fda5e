/**
 * Reads scenario and save files. It is an entry of its own, so that only hosts that read files bundle a YAML parser.
 * @module core/files
 */
import { stringify } from 'yaml';
import type { Chase } from './chase/chase';
import { ChaseError, isChaseError, messageOf } from './errors';
import { parseYaml } from './files/yaml';
import { isSave } from './input/identify';
import { LIMITS, overLimit } from './limits';
import type { Scenario } from './model/scenario';

function parseJson(text: string, name: string): unknown {
  const data: unknown = JSON.parse(text);
  const [long] =
    (!isSave(data) && /(?<=[:,[]\s*)-?\d{16,}(?=\s*[,}\]])/.exec(text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"/g, '""'))) ||
    [];
  if (long === undefined || String(Number(long)) === long) return data;
  throw new ChaseError('invalid-file', `${name} has the number ${long}, which would lose digits. Put it in quotes.`);
}

/** A save is a program's JSON, often too long for the YAML parser. A scenario is a person's, who may repeat a key. */
function parseText(text: string, name: string, bytes: number): unknown {
  const tooLongForYaml = bytes > LIMITS.yamlBytes;
  try {
    const data: unknown = /^\s*\{/.test(text) ? parseJson(text, name) : undefined;
    if (data && (tooLongForYaml || isSave(data))) return data;
  } catch (cause) {
    if (isChaseError(cause) && tooLongForYaml) throw cause;
    if (tooLongForYaml) {
      throw new ChaseError('invalid-file', `${name} is not valid JSON, and may be cut off: ${messageOf(cause)}.`, {
        cause,
      });
    }
  }
  if (tooLongForYaml) throw overLimit('yamlBytes', `${name} is too large for a YAML file`);
  return parseYaml(text, name);
}

function decode(bytes: Uint8Array, name: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new ChaseError('invalid-file', `${name} is not UTF-8 text. Save it again with the encoding UTF-8.`, {
      cause,
    });
  }
}

/** Refuses a file by its size, before it is read. */
export function checkFileSize(bytes: number, name: string): void {
  if (bytes > LIMITS.fileBytes) throw overLimit('fileBytes', `${name} has ${bytes.toLocaleString('en')} bytes`);
}

/**
 * Reads YAML or JSON, as text or UTF-8 bytes, into plain data, for `parseScenario` or `loadChase` to check. `name` is what
 * errors call the file.
 */
export function parseFile(content: Uint8Array | string, name = 'The file'): unknown {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  checkFileSize(bytes.length, name);
  const data = parseText(decode(bytes, name), name, bytes.length);
  if (data === null) throw new ChaseError('invalid-file', `${name} is empty.`);
  return data;
}

/** A chase's save as the text of a file. It refuses to make one that `parseFile` would refuse. */
export function saveFileText(chase: Pick<Chase, 'save'>, options?: { readonly history?: boolean }): string {
  const text = `${JSON.stringify(chase.save(options))}\n`;
  checkFileSize(new TextEncoder().encode(text).length, 'The save');
  return text;
}

/** A scenario as the text of a file. */
export const scenarioFileText = (scenario: Scenario, format: 'yaml' | 'json'): string =>
  format === 'json' ? `${JSON.stringify(scenario, null, 2)}\n` : stringify(scenario, { aliasDuplicateObjects: false });
