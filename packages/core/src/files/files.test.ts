import { expect, test } from 'vitest';
import { checkFileSize, parseFile } from '../files';
import { errorOf } from '../toy.fixture';

const read = (content) => parseFile(Buffer.from(content), 'chase.yaml');
const CLEAN = { name: 'Café 追跡', vehicles: [{ id: 'van', gap: 2 }] };

test.each([
  ['YAML', 'name: Café 追跡\nvehicles:\n  - id: van\n    gap: 2\n'],
  ['a byte-order mark and CRLF', '\ufeffname: Café 追跡\r\nvehicles:\r\n  - id: van\r\n    gap: 2\r\n'],
  ['CR line ends', 'name: Café 追跡\rvehicles:\r  - id: van\r    gap: 2\r'],
  ['no-break spaces in the layout', 'name:\u00a0Café 追跡\nvehicles:\n\u00a0 -\u00a0id: van\n\u00a0 \u00a0 gap: 2\n'],
  ['JSON with a byte-order mark and tabs', `\ufeff${JSON.stringify(CLEAN, null, '\t')}`],
  ['JSON with a trailing comma', '{"name": "Café 追跡", "vehicles": [{"id": "van", "gap": 2},],}'],
  ['a document marker and a merge key', '---\nname: Café 追跡\nvehicles:\n  - { <<: { gap: 2 }, id: van }\n'],
])('%s is read', (_, content) => {
  expect(read(content)).toEqual(CLEAN);
});

test('names, ids and seeds stay as typed, and a host’s meta does not change', () => {
  expect(read('name: 007\nid: 1.10\nseed: 12345678901234567890\nmeta: { id: 5 }')).toEqual({
    name: '007',
    id: '1.10',
    seed: '12345678901234567890',
    meta: { id: 5 },
  });
});

test.each([
  ['in quotes', 'meta: "a,\u00a0b -\u00a0c:\u00a0d"', 'a,\u00a0b -\u00a0c:\u00a0d'],
  ['in plain text, in a file whose layout has them too', 'meta:\u00a0a,\u00a0b', 'a,\u00a0b'],
  ['in a block', 'meta: |\n  a\n  \u00a0b\n', 'a\n\u00a0b\n'],
  ['in JSON', '{"meta": "a,\u00a0b"}', 'a,\u00a0b'],
])('a no-break space %s stays', (_, content, meta) => {
  expect(read(content)).toEqual({ meta });
});

const aliases = (anchors, uses) =>
  Array.from({ length: anchors }, (_, n) => `a${n}: &a${n} 1\nb${n}: [${Array(uses).fill(`*a${n}`)}]`).join('\n');

test('exactly as many aliases as the limit are read, and so are 26,000 keys', () => {
  expect(read(aliases(1, 1_000)).b0).toHaveLength(1_000);
  expect(Object.keys(read(Array.from({ length: 26_000 }, (_, n) => `k${n}: 1`).join('\n')))).toHaveLength(26_000);
});

const laughs = Array.from(
  { length: 12 },
  (_, level) => `a${level}: &a${level} [${level ? Array(9).fill(`*a${level - 1}`) : 1}]`,
).join('\n');

test.each([
  ['invalid-file', 'is empty', '# nothing\n'],
  ['invalid-file', 'line 2, column 1, near "gap: 2": Map keys must be unique', 'gap: 1\ngap: 2'],
  ['invalid-file', 'holds a colon in quotes', 'say: Radio: all units'],
  ['invalid-file', 'holds a colon in quotes', 'script: [{ round: 1, say: Radio: all units }]'],
  ['invalid-file', 'Tabs are not allowed', 'vehicles:\n\t- id: van'],
  ['invalid-file', 'more than one document', 'a: 1\n---\nb: 2'],
  ['invalid-file', 'Unresolved tag', 'a: !!js/function "x"'],
  ['invalid-file', 'seems cut off', '{"format": 1, "round": {"sta'],
  ['invalid-file', 'may be cut off', `{"format": 1, "log": "${'x'.repeat(300_000)}`],
  ['invalid-file', 'not UTF-8', Buffer.from('name: Café', 'latin1')],
  ['invalid-file', 'not UTF-8', Buffer.from('\ufeffname: x', 'utf16le')],
  ['limit-exceeded', 'yamlAliases is 1,000', laughs],
  ['limit-exceeded', 'yamlAliases is 1,000', aliases(1, 1_001)],
  ['limit-exceeded', 'yamlAliases is 1,000', aliases(9, 500)],
  ['invalid-file', 'put it in quotes', 'meta: 123456789012345678'],
  ['invalid-file', 'put it in quotes', 'meta: { token: 007 }'],
  ['invalid-file', 'put it in quotes', '{"meta": {"user": 123456789012345678}}'],
  ['invalid-file', 'Put it in quotes', `{"meta": 123456789012345678, "name": "${'x'.repeat(300_000)}"}`],
  ['limit-exceeded', 'nesting is 32', '['.repeat(100_000)],
  ['limit-exceeded', 'yamlBytes is 262,144', '#'.repeat(262_145)],
])('%s: %s', (code, message, content) => {
  expect(errorOf(() => read(content))).toMatchObject({ code, message: expect.stringContaining(message) });
});

test('a file is refused by its size alone', () => {
  expect(() => checkFileSize(2 ** 26, 'x')).not.toThrow();
  expect(() => checkFileSize(2 ** 26 + 1, 'x')).toThrow('fileBytes is 67,108,864');
});

test.each([
  ['say: Unit #2 pulls out', 'line 1, column 11, near "#2 pulls out": A # starts a comment'],
  ['script:\n  - { round: 2, say: Unit #2 pulls out }', 'line 2, column 27'],
  ['name: #1 fan', 'A # starts a comment'],
  ['reason: Car #B is lost', 'Put the whole text in quotes'],
  ['{\n  // The van\n  "vehicles": []\n}', 'line 2, column 3, near "// The van'],
  ['// Tonight\n{ "vehicles": [] }', 'JSON has no comments'],
  ['{ "roundLimit": 3 // or so\n, "vehicles": [] }', 'JSON has no comments'],
  ['{ "name": "A", /* for now */ "vehicles": [] }', 'JSON has no comments'],
  ['// Tonight\nname: A\nvehicles: []', 'In YAML, a comment starts with #'],
])('the comment in %j gets a message that names it', (text, message) => {
  expect(() => parseFile(text)).toThrow(message);
});

test.each([
  ['say: "Unit #2 pulls out" #loud', { say: 'Unit #2 pulls out' }],
  ['say: Unit 2 pulls out # in round 3', { say: 'Unit 2 pulls out' }],
  ['say: Unit#2', { say: 'Unit#2' }],
  ['say: |\n  #2 pulls out\n#done', { say: '#2 pulls out\n' }],
  ['round: 3 #or 4', { round: 3 }],
  ['say: Left // right', { say: 'Left // right' }],
  ['{ "say": "See https://example.com // now" }', { say: 'See https://example.com // now' }],
])('%j is read as it is meant', (text, data) => {
  expect(parseFile(text)).toEqual(data);
});
