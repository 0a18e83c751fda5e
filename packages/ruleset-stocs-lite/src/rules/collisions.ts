/** How badly a crash check failed: by under 10, by 10 or more, or critically. */
export const SEVERITIES = ['glancing', 'full', 'critical'] as const;
/** How bad a crash is. */
export type Severity = (typeof SEVERITIES)[number];

/** How bad the crash is, when a crash check has missed its target number by some points. */
export function crashSeverity(missedBy: number, isCritical: boolean): Severity {
  if (isCritical) return 'critical';
  return missedBy < 10 ? 'glancing' : 'full';
}

/** The d10s of a crash. Leave out `protection` for the vehicle's own. */
export function crashDice(
  currentAgility: number,
  severity: Severity,
  protection?: { readonly seatbelt?: boolean; readonly airbag?: boolean },
): number {
  const dice = severity === 'critical' ? 2 * currentAgility : currentAgility;
  const halvings = Number(severity === 'glancing') + Number(!!protection?.seatbelt) + Number(!!protection?.airbag);
  return Math.ceil(dice / (1 << halvings));
}

/** The d10s of a ram, before a critical success doubles them. */
export const ramDice = (rammerAgility: number, targetAgility: number): number =>
  1 + Math.abs(rammerAgility - targetAgility);

/** What one party takes of a ram's damage: half with double the other's mass, and double with half of it. */
export function ramDamage(damage: number, ownMass: number, otherMass: number): number {
  if (ownMass >= 2 * otherMass) return Math.ceil(damage / 2);
  return otherMass >= 2 * ownMass ? 2 * damage : damage;
}
