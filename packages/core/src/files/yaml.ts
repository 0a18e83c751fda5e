import {
  Composer,
  CST,
  isAlias,
  isCollection,
  isMap,
  isPair,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Parser,
  type Scalar,
} from 'yaml';
import { ChaseError, messageOf } from '../errors';
import { LIMITS, overLimit } from '../limits';

/** The fields that hold a person's own words. */
const PROSE_FIELDS = new Set<unknown>(['name', 'say', 'text', 'label', 'help', 'reason']);
const TEXT_FIELDS = new Set<unknown>([
  ...PROSE_FIELDS,
  'id',
  'follows',
  'seed',
  'vehicle',
  'crew',
  'driver',
  'target',
  'occupant',
  'model',
  'auto',
  'manual',
]);
const MARKERS: readonly string[] = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];

/** Text copied from a web page has no-break spaces in its layout, which YAML would take as part of a key. */
function lexemesOf(text: string): Iterable<string> {
  const spaced = text.replace(/(?:^|[-:,{[])[ \u00a0]+/gm, (run) => run.replaceAll('\u00a0', ' '));
  if (spaced === text) return new Lexer().lex(text);
  let offset = 0;
  let isLayoutClean = true;
  const lexemes = [...new Lexer().lex(spaced)].map((lexeme) => {
    if (MARKERS.includes(lexeme)) return lexeme;
    const typed = text.slice(offset, offset + lexeme.length);
    offset += lexeme.length;
    isLayoutClean &&= lexeme.trim() !== '' || typed === lexeme;
    // Inside a value they are the writer's own, but for the indent of its later lines.
    return lexeme.trim() === '' ? lexeme : typed.replace(/^[ \u00a0]+/gm, (indent) => ' '.repeat(indent.length));
  });
  return isLayoutClean ? new Lexer().lex(text) : lexemes;
}

/** Whether a comment, such as the end of `say: Unit #2 pulls out`, is more likely part of the text `before` it on its line. */
function cutsText(lexeme: string, before: readonly string[]): boolean {
  if (!/^#\S/.test(lexeme) || before.at(-1) === CST.SCALAR) return false;
  const colon = before.lastIndexOf(':');
  const value = before.slice(colon + 1);
  const isUnquoted = value.length === 0 || (value.length === 2 && value[0] === CST.SCALAR);
  return isUnquoted && PROSE_FIELDS.has(before[colon - 1]);
}

type Fault = (offset: number, message: string) => Error;

/** The parser's tokens, cut short as soon as they nest too deeply: finding that out afterwards takes seconds. */
function* tokensOf(text: string, name: string, lines: LineCounter, fault: Fault): Iterable<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  let line: string[] = [];
  for (const lexeme of lexemesOf(text)) {
    if (cutsText(lexeme, line))
      throw fault(
        parser.offset,
        'A # starts a comment, which would cut this text short. Put the whole text in quotes. Only if you mean a comment, put a space after the #',
      );
    if (lexeme === '\n') line = [];
    else if (lexeme.trim() !== '') line.push(lexeme);
    yield* parser.next(lexeme);
    if (parser.stack.length > 2 * LIMITS.nesting) throw overLimit('nesting', `${name} is nested too deeply`);
  }
  yield* parser.end();
}

/** Whether a number would be written back with other digits, as a long id or one with a leading zero would. */
const losesDigits = ({ value, source = '' }: Scalar): boolean =>
  typeof value === 'number' &&
  (/^-?0\d/.test(source) || (/^[-+]?[\d.]{16,}$/.test(source) && String(value) !== source));

/** YAML reads `name: 007` as 7. What is always text gets back what was typed. */
function keepAsTyped(node: unknown): void {
  if (isScalar(node) && node.value !== null) node.value = node.source;
}

/** What a node comes to once its aliases are expanded. */
interface Size {
  aliases: number;
  values: number;
}

/**
 * Goes through a document once. It stands in for the parser's own checks: that of keys takes quadratic time, and that
 * of aliases counts each anchor alone.
 */
function inspect(root: unknown, name: string, fault: Fault): void {
  const anchors = new Map<string, Size>();
  const sizeOf = (node: unknown, inMeta: boolean): Size => {
    if (isAlias(node)) {
      const { aliases = 0, values = 0 } = anchors.get(node.source) ?? {};
      return { aliases: aliases + 1, values };
    }
    const size = { aliases: 0, values: 1 };
    if (isScalar(node) && inMeta && losesDigits(node))
      throw fault(node.range?.[0] ?? 0, 'As a number it would lose digits, so put it in quotes');
    const keys = new Set<unknown>();
    for (const item of isCollection(node) ? node.items : []) {
      const [key, value] = isPair(item) ? [item.key, item.value] : [undefined, item];
      const field = isScalar(key) ? key.value : undefined;
      if (isMap(node) && isScalar(key) && keys.has(field)) throw fault(key.range?.[0] ?? 0, 'Map keys must be unique');
      keys.add(field);
      if (!inMeta && TEXT_FIELDS.has(field)) for (const text of isSeq(value) ? value.items : [value]) keepAsTyped(text);
      if (!inMeta && field === 'models' && isMap(value)) for (const model of value.items) keepAsTyped(model.key);
      for (const part of [sizeOf(key, false), sizeOf(value, inMeta || field === 'meta')]) {
        size.aliases += part.aliases;
        size.values += part.values;
      }
    }
    if (size.aliases > LIMITS.yamlAliases) throw overLimit('yamlAliases', `${name} expands too many aliases`);
    if (size.values > 2 * LIMITS.values) throw overLimit('values', `${name} expands to too much`);
    if ((isScalar(node) || isCollection(node)) && node.anchor) anchors.set(node.anchor, size);
    return size;
  };
  sizeOf(root, false);
}

/** Where a comment in the style of JavaScript begins, outside any double quotes, or −1. */
function slashCommentIn(text: string): number {
  const matches = text.matchAll(/"[^"\\\n]*(?:\\.[^"\\\n]*)*"|(?<=^|[\s,"{}[\]])\/[/*]/g);
  for (const { 0: found, index } of matches) if (found.startsWith('/')) return index;
  return -1;
}

const isLikeJson = (text: string): boolean =>
  /^\s*[{/]/.test(text) && /[{,]\s*"\w+"\s*:|^\s*"vehicles"\s*:/m.test(text);

export function parseYaml(typed: string, name: string): unknown {
  const text = typed.replace(/\r\n?/g, '\n');
  const lines = new LineCounter();
  const fault = (offset: number, message: string): ChaseError => {
    const { line, col } = lines.linePos(offset);
    const place = `line ${line}, column ${col}, near ${JSON.stringify(text.slice(offset, offset + 24))}`;
    const hint = /^\s*[{[]/.test(text) && offset >= text.trimEnd().length - 1 ? ' The file seems cut off.' : '';
    return new ChaseError('invalid-file', `${name} cannot be read at ${place}: ${message}.${hint}`);
  };
  const composer = new Composer({ merge: true, uniqueKeys: false, logLevel: 'error' });
  const [document, another] = composer.compose(tokensOf(text, name, lines, fault), true, text.length);
  if (!document) return null;
  const [error] = [...document.errors, ...document.warnings];
  const isJson = isLikeJson(text);
  const slashes = isJson || error ? slashCommentIn(text) : -1;
  if (slashes >= 0)
    throw fault(slashes, isJson ? 'JSON has no comments. Remove this one' : 'In YAML, a comment starts with #');
  if (error) {
    const isColon = error.code === 'BLOCK_AS_IMPLICIT_KEY' || error.code === 'BLOCK_IN_FLOW';
    throw fault(error.pos[0], isColon ? `${error.message}. Put text that holds a colon in quotes` : error.message);
  }
  if (another) throw new ChaseError('invalid-file', `${name} holds more than one document. Remove the second "---".`);
  inspect(document.contents, name, fault);
  try {
    return document.toJS({ maxAliasCount: -1 });
  } catch (cause) {
    throw new ChaseError('invalid-file', `${name} is not valid YAML: ${messageOf(cause)}.`, { cause });
  }
}
