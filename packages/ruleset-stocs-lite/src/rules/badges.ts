import type { Message } from '@chasekit/core';
import type { Car, State } from '../schema';
import { aamOf, topAgilityOf } from './condition';
import { isTailing } from './movement';
import type { Rules } from './named';

function situation(car: Car, { vehicles }: State, rules: Rules): Message[] {
  const { moveRounds, moveOpens, vam, swerving, recheckDue, engineRounds, tailing } = car.stats;
  const tailed = tailing === '' ? undefined : vehicles.find((other) => isTailing(car, other));
  const shown: Message[] = [];
  if (moveRounds > 0)
    shown.push({ key: moveOpens ? 'badge.opening' : 'badge.closing', values: { rounds: moveRounds } });
  if (tailed?.status === 'running') shown.push({ key: 'badge.tailing', values: { target: tailed.name } });
  if (vam > 0) shown.push({ key: 'badge.vam', values: { vam } });
  if (car.stats.assistRounds > 0) shown.push({ key: 'badge.assisted' });
  if (swerving) shown.push({ key: 'badge.swerving' });
  if (recheckDue) shown.push({ key: 'badge.recheck' });
  if (engineRounds > 0) shown.push({ key: 'badge.engine', values: { rounds: engineRounds } });
  for (const person of car.crew) {
    if (person.status === 'out') continue;
    const values = { crew: person.name, aam: aamOf(rules, person.stats) };
    if (values.aam > 0) shown.push({ key: 'badge.wounded', values });
    if (person.stats.panicked) shown.push({ key: 'badge.panicked', values });
  }
  return shown;
}

export function badges(car: Car, state: State, rules: Rules): Message[] {
  const { stats } = car;
  return [
    { key: 'badge.agility', values: { current: stats.currentAgility, top: topAgilityOf(rules, stats) } },
    ...(car.status === 'running' ? situation(car, state, rules) : []),
    ...stats.faults.map((fault) => ({ key: `badge.${fault.state}`, values: { name: fault.name } })),
  ];
}
