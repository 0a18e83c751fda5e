import { KeyTree } from './key-tree';

/**
 * Makes a store for results by numbers that you list. Those must hold all that `work` reads, or a seed will not always
 * give the same chase, so prefer `cached`. It forgets everything once it has `most` results.
 */
export function memo<T>(most = 10_000): (keys: readonly number[], work: () => T) => T {
  const tree = new KeyTree<T>(most);
  return (keys, work) => {
    let node = tree.root();
    for (const key of keys) node = node.child(key);
    return node.kept ? node.kept.result : tree.keep(node, work());
  };
}
