/** A vehicle's or a person's stats by name, when their ruleset is not known. */
export type Stats = Record<string, unknown>;

/** The types of one ruleset's stats. Authors get theirs from `GameOf<typeof schemas>`. */
export interface Game {
  vehicle: Stats;
  crew: Stats;
  weapon: Stats;
  scene: Stats;
  options: Stats;
  /** Its named rules, if it has any. */
  rules?: object;
  /** Its built-in driver, if its rules ask that by way of the table. */
  driver?: unknown;
}

/** The parts of a game that have a schema. */
export type Part = 'vehicle' | 'crew' | 'weapon' | 'scene' | 'options';

/** A game's formulas and tables, each as a function under the name by which a house rule can replace it. */
export type NamedRules = Readonly<Record<string, (...given: never[]) => unknown>>;

/** The named rules of a game. */
export type RulesOf<G extends Game> = NonNullable<G['rules']>;

/** What a check is for, which a modifier or a house rule may ask. */
export type CheckKind = 'driving' | 'attacks' | 'other';

/** A bonus or penalty from the referee, in the unit of the ruleset's checks. */
export interface Modifier {
  readonly label: string;
  readonly value: number;
  readonly until: 'next-check' | 'removed';
  /** The id of the one person whose checks it is for. */
  readonly crew?: string;
  /** The one kind of check that it is for. */
  readonly on?: 'driving' | 'attacks';
  /** It was given in secret. */
  readonly secret?: boolean;
}

/** What ends the chase for the quarries that are still running at the end of a round. */
export interface Goal {
  readonly round: number;
  readonly name: string;
  readonly outcome: 'escaped' | 'caught';
  /** The players are not shown it before it is reached. */
  readonly secret?: boolean;
}
