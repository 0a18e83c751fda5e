export type Shown = Readonly<Record<string, string>>;

export const counted = (count: unknown, unit: string): string => `${count} ${unit}${Number(count) === 1 ? '' : 's'}`;
export const minus = (points: string | undefined): string => (points === '0' ? '0' : `−${points}`);
