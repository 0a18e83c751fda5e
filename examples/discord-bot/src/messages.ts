import type { Chase } from '@chasekit/core';
import { textTrack } from '@chasekit/core/display';
import { type APIInteractionResponseCallbackData, MessageFlags } from 'discord-api-types/v10';
import { actionButtons, actionsAt, clip, seatButtons } from './controls';
import type { Table } from './table';

export type Message = APIInteractionResponseCallbackData;

/** Of a message's 2,000 characters, what is left beside the marks of a code block and a last line. */
const ROOM = 1_900;

/** Inside a code block nothing is a mention or markup, and only a backtick could end it. */
const asText = (text: string): string => `\`\`\`\n${text.replaceAll('`', 'ˋ')}\n\`\`\``;

export const told = (text: string): Message => ({ content: asText(text), allowed_mentions: { parse: [] } });

/** An answer that only the person who asked can see. */
export const aside = (text: string): Message => ({ ...told(clip(text, ROOM)), flags: MessageFlags.Ephemeral });

/** Lines in as few messages as will hold them all. */
function pagesOf(lines: readonly string[]): string[] {
  const pages: string[] = [];
  // Only a line that is too long for any message is split. A character may take two of Discord's.
  for (const line of lines.flatMap((whole) => (whole.length > ROOM ? (whole.match(/.{1,900}/gsu) ?? []) : whole))) {
    const last = pages.at(-1);
    if (last !== undefined && last.length + line.length < ROOM) pages[pages.length - 1] = `${last}\n${line}`;
    else pages.push(line);
  }
  return pages;
}

function withControls(text: string, chase: Chase, table: Table): Message {
  const { prompt } = chase;
  if (!prompt) return told(text);
  if (prompt.type !== 'choice') {
    const content = `${asText(text)}\nTake a seat. The built-in driver plays those that stay empty.`;
    return { ...told(text), content, components: seatButtons(prompt.id, chase, table) };
  }
  const user = (prompt.forReferee ? undefined : table.seats[prompt.crew]) ?? table.referee;
  return {
    content: `${asText(text)}\n<@${user}>`,
    allowed_mentions: { parse: [], users: [user] },
    components: actionButtons(prompt.id, actionsAt(chase, table)),
  };
}

/** The players' view: all that has happened `since`, and last the track and what is asked. */
export function board(chase: Chase, table: Table, since = chase.viewFor(table.side).latest): Message[] {
  const { log, view, prompt } = chase.viewFor(table.side, { since });
  const lanes = textTrack(view, 11).split('\n');
  const question = prompt && prompt.type !== 'round' ? [prompt.text] : [];
  const standing = [...lanes.map((lane) => clip(lane, 90)), ...question].join('\n');
  const pages = pagesOf([...log.map(({ text }) => text), log.length > 0 ? `\n${standing}` : standing]);
  return pages.map((page, place) => (place === pages.length - 1 ? withControls(page, chase, table) : told(page)));
}
