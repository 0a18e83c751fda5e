import { mapValues } from '../model/json';
import { type KeyNode, KeyTree } from './key-tree';

/** Marks an object that a cached function has returned. Copies and JSON pass it over. */
const IS_RESULT = Symbol('result');

/** Keys that mark off the parts of an argument, so that two different ones never lead to the same node. */
const [LIST, FIELDS, END] = [Symbol('list'), Symbol('fields'), Symbol('end')];

type Data = { readonly [name: string]: unknown; readonly [IS_RESULT]?: true };

/** Plain data is compared by all that it holds, and a cached function's result by its identity. */
const isPlainData = (value: unknown): value is Data =>
  typeof value === 'object' && value !== null && (value as Data)[IS_RESULT] === undefined;

function follow<Result>(from: KeyNode<Result>, value: unknown, name = ''): KeyNode<Result> {
  return isPlainData(value) ? followParts(from, value, name) : from.child(value, name);
}

function followParts<Result>(from: KeyNode<Result>, data: Data, name: string): KeyNode<Result> {
  let node: KeyNode<Result>;
  if (Array.isArray(data)) {
    node = from.child(LIST, name);
    for (let place = 0; place < data.length; place++) node = follow(node, data[place]);
  } else {
    node = from.child(FIELDS, name);
    for (const field in data) node = follow(node, data[field], field);
  }
  return node.child(END);
}

/** A result may hold on to an argument, which must not change under it as the chase goes on. */
function copyOf<T>(value: T): T;
function copyOf(value: unknown): unknown {
  if (!isPlainData(value)) return value;
  return Array.isArray(value) ? value.map(copyOf) : mapValues(value, copyOf);
}

/**
 * Makes a driver's slow sum remember its results. They are kept by all of its arguments, so `work` must read nothing
 * else that changes. The first is `table.rules`, which keeps each ruleset's results apart. The others are plain data, or
 * the results of cached functions. It forgets everything once it has `most` results.
 */
export function cached<Rules extends object, Given extends readonly unknown[], Result>(
  work: (rules: Rules, ...given: Given) => Result,
  most = 10_000,
): (rules: Rules, ...given: Given) => Result {
  const tree = new KeyTree<Result>(most);
  return (rules, ...given) => {
    let node = tree.root().child(rules);
    for (let place = 0; place < given.length; place++) node = follow(node, given[place]);
    if (node.kept) return node.kept.result;
    const result = work(rules, ...copyOf(given));
    if (isPlainData(result) && Object.isExtensible(result)) Object.defineProperty(result, IS_RESULT, { value: true });
    return tree.keep(node, result);
  };
}
