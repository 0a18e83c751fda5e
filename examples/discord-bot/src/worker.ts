import type { DurableObjectNamespace, DurableObjectState } from '@cloudflare/workers-types';
import { type APIInteraction, InteractionResponseType, InteractionType } from 'discord-api-types/v10';
import { verifyKey } from 'discord-interactions';
import { type Handled, handle } from './interactions';
import type { Message } from './messages';
import type { Table } from './table';
import { post, removeButtons, webhookOf } from './webhook';

interface Env {
  readonly DISCORD_PUBLIC_KEY: string;
  readonly CHANNELS: DurableObjectNamespace;
}

/** How far a request's time may be from the clock. A channel remembers its requests for longer than that. */
const FRESH_MS = 60_000;

const refused = (reason: string): Response => new Response(reason, { status: 401 });

/** One channel's chase. Nothing is awaited between reading and writing it, so two clicks at once cannot both act. */
export class Channel {
  constructor(private readonly state: DurableObjectState) {}

  async fetch(request: Request): Promise<Response> {
    const interaction: APIInteraction = await request.json();
    if (this.isRepeated(interaction)) return refused('Repeated request');
    const { kv } = this.state.storage;
    const handled = handle(interaction, kv.get<Table>('table'));
    if (handled.table) kv.put('table', handled.table);
    else if (handled.table === null) kv.delete('table');

    const { controls, messages } = handled;
    this.state.waitUntil(this.followUp(webhookOf(interaction), handled));
    return Response.json(
      controls
        ? { type: InteractionResponseType.UpdateMessage, data: { components: controls } }
        : { type: InteractionResponseType.ChannelMessageWithSource, data: messages[0] },
    );
  }

  private isRepeated({ id }: APIInteraction): boolean {
    const { kv } = this.state.storage;
    const recent = (kv.get<[string, number][]>('recent') ?? []).filter(([, time]) => Date.now() - time < 2 * FRESH_MS);
    kv.put('recent', [...recent, [id, Date.now()]]);
    return Boolean(id) && recent.some(([earlier]) => earlier === id);
  }

  /** Posts what the first answer could not hold. A command's new board also takes the buttons off the one before. */
  private async followUp(webhook: string, { controls, messages, table }: Handled): Promise<void> {
    const { kv } = this.state.storage;
    const hasButtons = ({ components }: Message): boolean => components !== undefined;
    const outdated = !controls && (table !== undefined || messages.some(hasButtons)) && kv.get<string>('board');
    for (const [place, message] of messages.entries()) {
      const address = place === 0 && !controls ? `${webhook}/messages/@original` : await post(webhook, message);
      if (hasButtons(message)) kv.put('board', address);
    }
    if (outdated) await removeButtons(outdated);
  }
}

export default {
  async fetch(request: Request, { DISCORD_PUBLIC_KEY, CHANNELS }: Env): Promise<unknown> {
    const body = await request.text();
    const [signature = '', timestamp = ''] = ['ed25519', 'timestamp'].map(
      (name) => request.headers.get(`x-signature-${name}`) ?? '',
    );
    if (!(await verifyKey(body, signature, timestamp, DISCORD_PUBLIC_KEY))) return refused('Bad signature');
    if (!(Math.abs(Date.now() - 1_000 * Number(timestamp)) < FRESH_MS)) return refused('Old request');
    const interaction: APIInteraction = JSON.parse(body);
    if (interaction.type === InteractionType.Ping) return Response.json({ type: InteractionResponseType.Pong });
    return CHANNELS.get(CHANNELS.idFromName(interaction.channel?.id ?? '')).fetch(request.url, {
      method: 'POST',
      body,
    });
  },
};
