import type { Kind } from '@chasekit/core';
import type { ComponentChild } from 'preact';

/** Side views on a 64 by 30 grid, facing right: the body with its windows cut out, and the wheels' centres. */
const SHAPES: Readonly<Record<Kind, { body: string; wheels: readonly number[] }>> = {
  motorcycle: {
    body: 'M17 16h8l3-8 6-1 7 5h4l4 10-3 1-3-6-7 7H26l-3-4h-6zM34 0a3.2 3.2 0 1 0 .1 0z',
    wheels: [18, 48],
  },
  'compact-car': { body: 'M12 24V15l5-8h19l8 8 8 2v7zM19 10l-3 5h10v-5zM29 10v5h11l-5-5z', wheels: [21, 44] },
  'family-car': { body: 'M3 24v-8l10-1 7-8h19l9 8 13 2v7zM21 10l-4 5h11v-5zM31 10v5h12l-5-5z', wheels: [15, 49] },
  'sports-car': { body: 'M2 24v-8l2-1v-3h7v2H8v1l9-1 9-5h10l11 6 15 4v5zM27 12l-5 3h20l-7-3z', wheels: [15, 50] },
  van: { body: 'M5 24V5l2-1h39l8 10 5 2v8zM38 7v7h12l-6-7zM25 7v7h10V7z', wheels: [16, 48] },
  truck: { body: 'M1 24V1h41v20h2V7h11l7 9v8zM47 10v6h11l-5-6z', wheels: [10, 22, 53] },
  'armored-car': { body: 'M3 24V14l5-5h14l2-5h13l1 2h15v2H39v1h9l13 8-3 7zM43 12v3h9l-5-3z', wheels: [13, 31, 49] },
  boat: { body: 'M4 17h12l3-8h16l8 7 19-2-10 13H7zM22 12l-1 4h17l-4-4z', wheels: [] },
  aircraft: {
    body: 'M2 7h3l3 5h22l5-4h4V5H16V3h47v2H42v3c9 0 15 6 15 11l-4 3h-4v3h9v2H31v-2h6v-3l-8-6H3zM45 11v6h9c-1-3-4-6-9-6z',
    wheels: [],
  },
  foot: {
    body: 'M37 0a3.2 3.2 0 1 0 .1 0zM33 7l4 1 3 4h5v2h-6l-2-2-2 5 5 4-1 8h-3l1-6-5-3-3 5h-8v-3h6l5-11-3 1-2 3-2-1 3-4z',
    wheels: [],
  },
  mount: {
    body: 'M32 0a2.4 2.4 0 1 0 .1 0zM29 5h4l2 6h5l6-7 2 1 7 6-2 2-5-2-4 7 7 3v6h-2v-5l-8-1H25l-6 3-4 5-2-1 5-8-1-5-6 4-1-2 9-6h10z',
    wheels: [],
  },
};

export function VehicleIcon({ kind }: { kind: Kind }): ComponentChild {
  const { body, wheels } = SHAPES[kind];
  return (
    <svg viewBox="0 0 64 30" aria-hidden="true">
      <path d={body} fill-rule="evenodd" />
      {wheels.map((centre) => (
        <circle key={centre} cx={centre} cy="24" r="4.6" />
      ))}
    </svg>
  );
}
