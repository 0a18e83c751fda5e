import { assertRunning, driverOf, elementOf, refuse, schema, type Values } from '@chasekit/core';
import type { Table } from '../play';
import { halt } from '../rules/condition';
import { crash, takeBlow } from '../rules/crashes';
import { boxesOf, hurtPerson, LEVEL_NAMES, sufferGunfire, sufferImpact } from '../rules/damage';
import { canCollide } from '../rules/movement';
import { RAMS, ram } from '../rules/ramming';
import { shoot, shotTest } from '../rules/shooting';
import { WEAPON_STATS } from '../rules/weapons';
import { damageCodeFields, type Level } from '../schema';
import { procedure, range, speed } from './inputs';

const { optional } = schema;

const harm = ({ rules }: Table, level: Level | undefined): Values => ({
  level: LEVEL_NAMES[level ?? 'none'],
  boxes: boxesOf(rules, level),
});

export const damage = procedure({
  title: 'Damage',
  description: 'One hit on a vehicle, or on a person in it. Armor counts against gunfire; an impact hurts all aboard.',
  uses: ['vehicle', 'crew'],
  input: schema.object({
    ...damageCodeFields,
    cause: schema.oneOf('Cause', ['impact', 'gunfire'], { default: 'impact' }),
  }),
  run({ power, level, cause }, { table, vehicle, crew }) {
    const blow = (): Level | undefined => {
      const code = { power, level };
      if (!crew)
        return cause === 'gunfire' ? sufferGunfire(table, vehicle, code, 0) : sufferImpact(table, vehicle, code);
      const through = cause === 'gunfire' ? table.rules.powerAfterArmor(power, vehicle.stats.armor) : power;
      return through > 0 ? hurtPerson(table, vehicle, crew, { power: through, level }) : undefined;
    };
    if (cause !== 'impact' || crew || elementOf(vehicle) === 'air') return harm(table, takeBlow(table, vehicle, blow));
    // On the surface, an impact that ends the run is itself the crash.
    const taken = blow();
    if (vehicle.status === 'wrecked' || vehicle.status === 'stopped') halt(vehicle);
    return harm(table, taken);
  },
});

export const oneCrash = procedure({
  title: 'Crash',
  description: 'A vehicle hits something and stops. The impact is at its own speed, unless another is given.',
  uses: ['vehicle'],
  input: schema.object({ speed }),
  run: (input, { table, vehicle }) => harm(table, crash(table, vehicle, input.speed ?? vehicle.stats.currentSpeed)),
});

export const oneRam = procedure({
  title: 'Ram',
  description: 'One ram, whatever the gap.',
  uses: ['vehicle', 'target'],
  byCrew: true,
  input: schema.object({ manoeuvre: schema.oneOf('Manoeuvre', RAMS, { default: 'ram-front' }) }),
  run({ manoeuvre }, { state, table, vehicle, target }) {
    assertRunning(vehicle);
    if (vehicle.stats.currentSpeed === 0) refuse(`${vehicle.name}: a vehicle at speed 0 cannot ram.`);
    if (!canCollide(vehicle, target))
      refuse(`${vehicle.name} and ${target.name} are not in one element, and cannot collide.`);
    return harm(table, ram({ state, table }, vehicle, target, manoeuvre));
  },
});

export const shot = procedure({
  title: 'Shot',
  description: 'One shot at a vehicle, whatever the gap. Power and level default to the shooter’s weapon, or a pistol.',
  uses: ['vehicle', 'crew', 'target'],
  byCrew: true,
  input: schema.object({
    power: optional(damageCodeFields.power),
    level: optional(damageCodeFields.level),
    damage: damageCodeFields.damage,
    range,
  }),
  run(input, { table, vehicle, target, crew = driverOf(vehicle) }) {
    const weapon = crew.weapon ?? WEAPON_STATS.pistol;
    const code = { power: input.power ?? weapon.power, level: input.level ?? weapon.level };
    return harm(table, shoot(table, shotTest(table.rules, vehicle, crew, target, input.range), code, target));
  },
});
