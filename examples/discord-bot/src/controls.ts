import type { Chase, PromptOption } from '@chasekit/core';
import { describeChance, humanize } from '@chasekit/core/display';
import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIComponentInMessageActionRow,
  ButtonStyle,
  ComponentType,
} from 'discord-api-types/v10';
import type { Table } from './table';

// A control's id is `PROMPT VERB PLACE`. It names a seat or an option by its place, to stay within Discord's 100 characters.

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

/** Discord's limits, but for a button's label, where it is the length that Discord suggests. */
const MOST = { onButton: 38, inMenu: 100, buttonsInRow: 5, optionsInMenu: 25, rows: 5 };

export const clip = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;

const chunks = <T>(things: readonly T[], size: number): T[][] =>
  Array.from({ length: Math.ceil(things.length / size) }, (_, place) => things.slice(place * size, (place + 1) * size));

const button = (custom_id: string, label: string): APIButtonComponent => ({
  type: ComponentType.Button,
  style: ButtonStyle.Secondary,
  custom_id,
  label: clip(label, MOST.onButton),
});

const buttonRows = (buttons: readonly APIButtonComponent[]): Row[] =>
  chunks(buttons, MOST.buttonsInRow)
    .slice(0, MOST.rows)
    .map((components) => ({ type: ComponentType.ActionRow, components }));

/** It is the text that is cut, and never the odds. */
function labelOf({ text, chance, likelihood }: PromptOption, most: number): string {
  const odds = chance === undefined ? likelihood : describeChance(chance);
  const ending = odds ? ` (${odds})` : '';
  return clip(text, most - ending.length) + ending;
}

/** The open options as the channel may see them, in a list for each action. */
export function actionsAt(chase: Chase, { side }: Table): PromptOption[][] {
  const { prompt } = chase.prompt?.forReferee ? chase : chase.viewFor(side);
  const open = prompt?.type === 'choice' ? prompt.options.filter(({ blocked }) => blocked === undefined) : [];
  const shown = chase.prompt?.forReferee ? open.map(({ chance: _, ...option }) => option) : open;
  return [...new Set(shown.map(({ action }) => action))].map((action) => shown.filter((one) => one.action === action));
}

export const actionButtons = (promptId: string, actions: readonly PromptOption[][]): Row[] =>
  buttonRows(
    actions.map(([first, another], place) => {
      const label = first && !another ? labelOf(first, MOST.onButton) : `${humanize(first?.action ?? '')}…`;
      return button(`${promptId} act ${place}`, label);
    }),
  );

export function targetMenus(promptId: string, action: number, targets: readonly PromptOption[]): Row[] {
  const all = targets.map((option, place) => ({ label: labelOf(option, MOST.inMenu), value: `${place}` }));
  const menus = chunks(all, MOST.optionsInMenu).map(
    (options, page): Row => ({
      type: ComponentType.ActionRow,
      components: [{ type: ComponentType.StringSelect, custom_id: `${promptId} act ${action} ${page}`, options }],
    }),
  );
  return [...menus.slice(0, MOST.rows - 1), ...buttonRows([button(`${promptId} back`, 'Back')])];
}

/** The people whom players can play. */
export const seatsIn = ({ state }: Chase, { side }: Table): { id: string; name: string }[] =>
  state.vehicles.flatMap((vehicle) => (vehicle.side === side ? vehicle.crew : [])).slice(0, 4 * MOST.buttonsInRow);

export function seatButtons(promptId: string, chase: Chase, table: Table): Row[] {
  const free = seatsIn(chase, table).flatMap(({ id, name }, place) =>
    id in table.seats ? [] : button(`${promptId} seat ${place}`, `Play ${name}`),
  );
  return [...buttonRows(free), ...buttonRows([button(`${promptId} go`, 'Start (referee)')])];
}
