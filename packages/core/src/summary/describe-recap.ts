import type { Chase } from '../chase/chase';
import { schemasOf } from '../input/ruleset-schemas';
import { own } from '../model/json';
import { describeStatChange } from '../text/describe';
import { Wording } from '../text/wording';
import { type Account, recap } from './recap';

/** A chase's recap as lines of text: each vehicle, with those aboard who were hurt or changed indented below it. */
export function describeRecap(chase: Chase): string[] {
  const usual = new Wording(chase.ruleset, chase.messages);
  const schemas = schemasOf(chase.ruleset);
  const factsOf = (wording: Wording, part: 'vehicle' | 'crew', { status, changes }: Account<string>): string[] => [
    ...(status === 'active' ? [] : [wording.say(`fate.${status}`)]),
    ...changes
      .filter(({ stat }) => !own(schemas[part].properties, stat)?.readOnly)
      .map((change) => describeStatChange(wording, part, change)),
  ];
  return recap(chase).vehicles.flatMap((vehicle) => {
    const wording = usual.about(chase.state.vehicles.find(({ id }) => id === vehicle.id) ?? {});
    const people = vehicle.crew.flatMap((person) => {
      const facts = factsOf(wording, 'crew', person);
      return facts.length > 0 ? `  ${person.name}: ${facts.join('; ')}` : [];
    });
    return [`${vehicle.name}: ${factsOf(wording, 'vehicle', vehicle).join('; ')}`, ...people];
  });
}
