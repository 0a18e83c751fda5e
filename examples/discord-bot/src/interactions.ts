import { type Chase, isChaseError, refuse } from '@chasekit/core';
import {
  type APIChatInputApplicationCommandInteractionData,
  type APIInteraction,
  type APIMessageComponentInteractionData,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  InteractionType,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import { actionButtons, actionsAt, type Row, seatButtons, seatsIn, targetMenus } from './controls';
import { aside, board, type Message, told } from './messages';
import { chaseAt, playOn, startTable, type Table } from './table';

/** What comes of an interaction. */
export interface Handled {
  /** The table to store if it has changed, or `null` for none. */
  readonly table?: Table | null;
  /** What the message that was clicked is to have in place of its controls. */
  readonly controls?: Row[];
  readonly messages: readonly Message[];
}

interface User {
  readonly id: string;
  readonly managesChannel: boolean;
}

const MANAGER = PermissionFlagsBits.ManageChannels | PermissionFlagsBits.Administrator;
const HOW_TO_END = 'Its referee, or anyone who can manage the channel, can end it with /chase end.';

const stored = (chase: Chase, table: Table): Table => ({ ...table, save: chase.save({ history: false }) });

const assertReferee = ({ id }: User, { referee }: Table): unknown =>
  id === referee || refuse('Only the referee can do that.');

function open(table: Table): Chase {
  try {
    return chaseAt(table);
  } catch (error) {
    if (!isChaseError(error)) throw error;
    return refuse(`The chase in this channel cannot be opened. ${error.message} ${HOW_TO_END}`);
  }
}

function command(
  { options: [given] = [] }: APIChatInputApplicationCommandInteractionData,
  user: User,
  table?: Table,
): Handled {
  if (given?.type === ApplicationCommandOptionType.Subcommand && given.name === 'start') {
    if (table && open(table).prompt) refuse(`A chase is running here. ${HOW_TO_END}`);
    const started = startTable(
      user.id,
      Object.fromEntries((given.options ?? []).map(({ name, value }) => [name, value])),
    );
    return { table: started, messages: board(open(started), started) };
  }
  if (!table) refuse('There is no chase here. Start one with /chase start.');
  if (given?.name === 'show') return { messages: board(open(table), table) };
  if (given?.name === 'end') {
    // It is not opened, so that even one that no longer opens can be ended.
    if (user.id !== table.referee && !user.managesChannel)
      refuse('Only the referee, or someone who can manage the channel, can do that.');
    return { table: null, messages: [told('The chase ends on the referee’s call')] };
  }
  assertReferee(user, table);
  const chase = open(table);
  // Back past the rounds that the bot began by itself, to the last choice of a player's.
  do chase.undo();
  while (chase.prompt?.type === 'round');
  return { table: stored(chase, table), messages: board(chase, table) };
}

function takeStep(chase: Chase, table: Table, step: () => unknown): Handled {
  const { latest } = chase.viewFor(table.side);
  step();
  playOn(chase, table);
  return { table: stored(chase, table), controls: [], messages: board(chase, table, latest) };
}

/** The options of an answer from a user. The referee may answer for anyone. */
function answering(chase: Chase, { seats, referee }: Table, user: User): { as?: string } {
  if (user.id === referee) return {};
  const isAsked = (crew: string): boolean =>
    seats[crew] === user.id && chase.viewFor({ crew }).prompt?.type === 'choice';
  return { as: Object.keys(seats).find(isAsked) ?? refuse('It is not your turn.') };
}

function click(data: APIMessageComponentInteractionData, user: User, table?: Table): Handled {
  const [promptId = '', verb, place] = data.custom_id.split(' ');
  const chase = table && open(table);
  if (!table || chase?.prompt?.id !== promptId) {
    const stale = 'That has been answered already, or is from another chase. /chase show gives the open choice.';
    return { controls: [], messages: [aside(stale)] };
  }
  if (verb === 'seat') {
    const { id } = seatsIn(chase, table)[Number(place)] ?? refuse('There is no such seat.');
    if (id in table.seats) refuse('That seat is taken.');
    const seated = { ...table, seats: { ...table.seats, [id]: user.id } };
    return { table: seated, controls: seatButtons(promptId, chase, seated), messages: [] };
  }
  if (verb === 'go') {
    assertReferee(user, table);
    if (Object.keys(table.seats).length === 0) refuse('Nobody has taken a seat yet.');
    return takeStep(chase, table, () => {});
  }
  const seat = answering(chase, table, user);
  const actions = actionsAt(chase, table);
  if (verb === 'back') return { controls: actionButtons(promptId, actions), messages: [] };
  const options = actions[Number(place)] ?? [];
  if (!('values' in data) && options.length > 1)
    return { controls: targetMenus(promptId, Number(place), options), messages: [] };
  const option = options['values' in data ? Number(data.values[0]) : 0] ?? refuse('There is no such option.');
  return takeStep(chase, table, () => chase.answer({ option: option.id }, seat));
}

/** A refusal, the bot's own or the library's, goes only to whoever asked, and changes nothing. */
export function handle({ type, data, member, user: alone }: APIInteraction, table: Table | undefined): Handled {
  const managesChannel = (BigInt(member?.permissions ?? 0) & MANAGER) !== 0n;
  const user = { id: (member?.user ?? alone)?.id ?? '', managesChannel };
  try {
    if (type === InteractionType.MessageComponent) return click(data, user, table);
    if (type === InteractionType.ApplicationCommand && data.type === ApplicationCommandType.ChatInput)
      return command(data, user, table);
    return refuse('The bot knows only /chase.');
  } catch (error) {
    if (isChaseError(error)) return { messages: [aside(error.message)] };
    throw error;
  }
}
