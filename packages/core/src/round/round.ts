import type { Steps } from '../model/edits';
import type { Draft } from '../model/json';
import type { Ruleset } from '../model/ruleset';
import type { ChaseState } from '../model/state';
import type { Table } from '../model/table';
import type { Journal } from './journal';
import type { Pause, Players } from './questions';
import type { Turns } from './turns';

/** A round being played, as its table and its referee see it. */
export interface Round {
  readonly ruleset: Ruleset;
  readonly state: Draft<ChaseState>;
  readonly players: Players;
  readonly journal?: Journal | undefined;
  readonly referee: {
    readonly isInSecret: boolean;
    hearAtChoice(mayGoOn?: () => boolean): boolean;
    playInMidRound(steps: Steps): void;
    keeping(secret: boolean | undefined, work: () => void): void;
  };
  /** Whether the chase has scene actions, an escort, a boarder or someone to be spared. */
  readonly hasScene: boolean;
  readonly turns: Turns;
  /** Makes the draft equal to an edited state. */
  adopt(edited: ChaseState): void;
  /** Calls a ruleset's code, and notices if it breaks the engine's own rules. */
  callRule<T>(rule: (table: Table) => T): T;
  beforeQuestion(): void;
  /** Leaves the rules where they are: at a question, or for good. */
  unwind(pause?: Pause): never;
}
