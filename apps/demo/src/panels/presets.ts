import type { Ruleset } from '@chasekit/core';
import convoy from '../../../../scenarios/convoy.yaml?raw';
import prisoner from '../../../../scenarios/take-alive.yaml?raw';

/** A chase that is ready to play. */
export interface Preset {
  readonly label: string;
  read(): unknown;
}

const fromFile = (label: string, text: string): Preset => ({
  label,
  read: async () => (await import('@chasekit/core/files')).parseFile(new TextEncoder().encode(text), label),
});

/** They are written in portable words, so they run under any ruleset. */
export const SCENES: readonly Preset[] = [
  fromFile('A convoy: The envoy', convoy),
  fromFile('A prisoner: Take Voss alive', prisoner),
];

export const examplesOf = ({ examples = [] }: Ruleset): Preset[] =>
  examples.map((example, place) => ({ label: String(example.name ?? `Example ${place + 1}`), read: () => example }));
