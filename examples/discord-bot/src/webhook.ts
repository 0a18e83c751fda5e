import { type APIInteraction, RouteBases, Routes } from 'discord-api-types/v10';
import type { Message } from './messages';

const TRIES = 4;
const SECONDS_BETWEEN_TRIES = 0.3;

/** Where to post further messages in answer to an interaction. It serves for 15 minutes. */
export const webhookOf = ({ application_id, token }: APIInteraction): string =>
  RouteBases.api + Routes.webhook(application_id, token);

const call = (method: string, url: string, message: Message): Promise<Response> =>
  fetch(url, { method, headers: { 'content-type': 'application/json' }, body: JSON.stringify(message) });

/** Posts a message, and returns its address. The webhook is unknown until Discord has taken in the first answer. */
export async function post(webhook: string, message: Message): Promise<string> {
  for (let tries = 1; ; tries++) {
    const response = await call('POST', webhook, message);
    if (response.ok) {
      const { id }: { id: string } = await response.json();
      return `${webhook}/messages/${id}`;
    }
    if (tries === TRIES || ![404, 429].includes(response.status))
      throw new Error(`Discord refused a message: ${await response.text()}`);
    const seconds = Number(response.headers.get('retry-after') ?? SECONDS_BETWEEN_TRIES);
    await new Promise((resolve) => setTimeout(resolve, 1_000 * seconds));
  }
}

/** If it is too late for this, the buttons go when someone next presses one. */
export const removeButtons = (address: string): Promise<unknown> => call('PATCH', address, { components: [] });
