/** Under this key, a node keeps those that have its own key but another label. */
const OTHER_LABEL = Symbol('other label');

/**
 * A tree in which each list of keys leads to a node of its own. Drivers look things up many times in a turn, and this
 * allocates nothing to do so.
 */
export class KeyNode<Result> {
  kept: { readonly result: Result } | undefined = undefined;
  /** Most nodes have only one child, which needs no map. */
  private first: KeyNode<Result> | undefined = undefined;
  private others: Map<unknown, KeyNode<Result>> | undefined = undefined;

  constructor(
    private readonly key?: unknown,
    private readonly label = '',
  ) {}

  /** The node that a key leads to. The same key under another `label`, such as a field's name, leads elsewhere. */
  child(key: unknown, label = ''): KeyNode<Result> {
    const child = (this.first?.key === key ? this.first : this.others?.get(key)) ?? this.grow(key, label);
    return child.label === label ? child : child.child(OTHER_LABEL).child(label);
  }

  private grow(key: unknown, label: string): KeyNode<Result> {
    const child = new KeyNode<Result>(key, label);
    if (this.first) {
      this.others ??= new Map();
      this.others.set(key, child);
    } else this.first = child;
    return child;
  }
}

/** Goes up whenever every tree is to start afresh. */
let generation = 0;

/** Empties every `cached` function and `memo`, so that they are as a new process would find them. It is for tests. */
export function forgetCaches(): void {
  generation++;
}

/** Results by their keys. It forgets everything once it has `most` results. */
export class KeyTree<Result> {
  private top = new KeyNode<Result>();
  private count = 0;
  private generation = generation;

  constructor(private readonly most: number) {}

  root(): KeyNode<Result> {
    if (this.generation !== generation || this.count >= this.most) {
      this.top = new KeyNode();
      this.count = 0;
      this.generation = generation;
    }
    return this.top;
  }

  keep(node: KeyNode<Result>, result: Result): Result {
    this.count++;
    node.kept = { result };
    return result;
  }
}
