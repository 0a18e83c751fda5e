import type { Chase, ChaseEvent, Side, SideView } from '@chasekit/core';
import { describeRecap, lanesOf, routeOf } from '@chasekit/core/display';
import { colors, print, printTitle, safe } from './output';

/** What colours a line of the log. A side's view of an event has this much too. */
type Styled = Pick<ChaseEvent, 'type' | 'quiet'> & { readonly success?: boolean; readonly stat?: string };

export function printTrack(view: SideView['view']): void {
  const lanes = lanesOf(view).map(({ vehicle: { name, side, status }, road, facts }) => {
    const paint =
      status === 'running' || status === 'escaped' ? (side === 'quarry' ? colors.cyan : colors.red) : colors.dim;
    const cells = road.replace(/(·+)|[^·^]/gu, (cell, empty) => (empty ? colors.dim(cell) : paint(cell)));
    return `  ${cells}  ${colors.bold(safe(name))}  ${colors.dim(safe(facts.join(' · ')))}`.trimEnd();
  });
  const route = routeOf(view);
  print('', ...(route ? [`  ${safe(route)}`] : []), ...lanes);
}

function styled({ type, success, stat }: Styled, text: string): string {
  switch (type) {
    case 'round':
      return `\n${colors.bold(text)}`;
    case 'outcome':
      return `\n${colors.bold(colors.green(`${text}.`))}`;
    case 'check':
      return `    ${success ? colors.green('✓') : colors.red('✗')} ${text}`;
    case 'choice':
      return `  ${text}`;
    case 'referee':
    case 'result':
      return `  ${colors.magenta(text)}`;
    case 'change':
      return `      ${stat === 'status' ? colors.bold(colors.yellow(text)) : colors.yellow(text)}`;
    default:
      return `      ${text}`;
  }
}

export const printEvents = <Event extends Styled>(events: readonly Event[], textOf: (event: Event) => string): void =>
  print(...events.filter(({ quiet }) => !quiet).map((event) => styled(event, safe(textOf(event)))));

/** What a step led to, with the track whenever a round is over, and the recap at the end. Given a side's view, only that. */
export function printProgress(chase: Chase, events: readonly ChaseEvent[], seen?: SideView): void {
  const told: readonly (Styled & { text: string })[] = seen
    ? seen.log
    : events.map((event) => ({ ...event, text: chase.text(event) }));
  const ending = told.filter(({ type }) => type === 'outcome');
  printEvents(
    told.filter((event) => !ending.includes(event)),
    ({ text }) => text,
  );
  if (ending.length > 0 || chase.prompt?.type === 'round') printTrack((seen ?? chase).view);
  printEvents(ending, ({ text }) => text);
  if (!chase.prompt && !seen) print('', ...describeRecap(chase).map((line) => `  ${safe(line)}`));
}

export function printHeading(chase: Chase, side?: Side): void {
  const { dice } = chase.save({ history: false });
  const seed = dice.type === 'seeded' ? `, seed ${dice.seed}` : '';
  printTitle(chase.state.name, `${chase.ruleset.name}${side ? `, as the ${side}’s side sees it` : seed}`);
  printTrack((side ? chase.viewFor(side) : chase).view);
}
