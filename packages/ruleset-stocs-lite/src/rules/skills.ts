/** A character's six attributes. */
export type Attributes = Readonly<Record<'str' | 'con' | 'dex' | 'wil' | 'int' | 'edu', number>>;

/** The two attributes that govern each general skill. */
export const GOVERNING_ATTRIBUTES = {
  arts: ['int', 'edu'],
  automobile: ['dex', 'int'],
  boat: ['dex', 'int'],
  combat: ['dex', 'int'],
  contacts: ['wil', 'edu'],
  criminal: ['dex', 'wil'],
  engineering: ['int', 'edu'],
  languages: ['wil', 'int'],
  medicine: ['int', 'edu'],
  physical: ['dex', 'str'],
  plane: ['dex', 'int'],
  sciences: ['int', 'edu'],
  social: ['wil', 'int'],
  survival: ['int', 'con'],
  trades: ['dex', 'edu'],
} as const satisfies Record<string, readonly [keyof Attributes, keyof Attributes]>;

/** One of the fifteen general skills. */
export type GeneralSkill = keyof typeof GOVERNING_ATTRIBUTES;
export const GENERAL_SKILLS = Object.keys(GOVERNING_ATTRIBUTES) as readonly GeneralSkill[];

/** The levels that an improvement brings. The experience is spent whatever the roll. */
export const levelsGained = (levelsPaidFor: number, success: boolean): number =>
  success ? levelsPaidFor : levelsPaidFor - 1;

/** The experience to award for an adventure, and the price in experience of a temporary +5. */
export const experienceRates = (improvementIsRolled: boolean): Record<'least' | 'most' | 'bonusCost', number> =>
  improvementIsRolled ? { least: 1, most: 5, bonusCost: 2 } : { least: 0, most: 2, bonusCost: 1 };
