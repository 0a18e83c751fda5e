/** The kinds of vehicle that every ruleset can stat. `foot` is people running, and `mount` a horse or the like. */
export const KINDS = [
  'motorcycle',
  'compact-car',
  'family-car',
  'sports-car',
  'van',
  'truck',
  'armored-car',
  'boat',
  'aircraft',
  'foot',
  'mount',
] as const;
/** The levels of skill that every ruleset can stat, from worst to best. */
export const SKILLS = ['novice', 'competent', 'expert', 'ace'] as const;
/** The weapons that every ruleset can stat. */
export const WEAPONS = ['pistol', 'rifle', 'heavy'] as const;
/** The starting gaps that every ruleset understands. */
export const GAPS = ['close', 'medium', 'far'] as const;
/** The roads that every ruleset has a scene for, from the widest. */
export const ROADS = ['open', 'normal', 'tight'] as const;
/** How hard a hazard is, under every ruleset. */
export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
/** The stock actions that are offered without being named. */
export const STANDING_ACTIONS: readonly string[] = ['seize', 'repel', 'block'] satisfies StockAction[];
/** The scene actions that a scenario can name. */
export const STOCK_ACTIONS = ['board', 'shortcut', 'throw', 'patch', 'seize', 'repel', 'block'] as const;
export const SIDES = ['quarry', 'pursuer'] as const;
/** Every status of a vehicle. Only a quarry is `escaped`; a pursuer or an escort that has fallen behind is `dropped`. */
export const STATUSES = ['running', 'escaped', 'stopped', 'wrecked', 'dropped'] as const;
/** Every way in which a chase ends. */
export const OUTCOMES = ['escaped', 'caught', 'split', 'called', 'stalemate'] as const;

/** One of {@link KINDS}. */
export type Kind = (typeof KINDS)[number];
/** One of {@link SKILLS}. */
export type Skill = (typeof SKILLS)[number];
/** One of {@link WEAPONS}. */
export type WeaponKind = (typeof WEAPONS)[number];
/** One of {@link GAPS}. */
export type GapWord = (typeof GAPS)[number];
/** One of {@link ROADS}. */
export type Road = (typeof ROADS)[number];
/** How hard a hazard is: `easy`, `normal` or `hard`. */
export type Difficulty = (typeof DIFFICULTIES)[number];
/** One of {@link STOCK_ACTIONS}. */
export type StockAction = (typeof STOCK_ACTIONS)[number];
/** Those who flee, or those who chase. */
export type Side = (typeof SIDES)[number];
/** One of {@link STATUSES}. */
export type Status = (typeof STATUSES)[number];
/** One of {@link OUTCOMES}. */
export type Outcome = (typeof OUTCOMES)[number];
