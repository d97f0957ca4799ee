import type { SessionKind } from '../command.ts';
import type { CommandName } from '../commands/index.ts';
import type { ErrorBody } from '../errors.ts';
import { CommandError, unanswered } from './command-error.ts';
import { apiUrl, authorization, type Endpoint } from './endpoint.ts';
import type { CommandInput, CommandOutput } from './types.ts';

const timeoutMs = 30_000;

/** Sends one command over HTTP, once. Throws a `CommandError`. */
export async function request<Kind extends SessionKind, Name extends CommandName<Kind>>(
  endpoint: Endpoint<Kind>,
  command: Name,
  input: CommandInput<Kind, Name>,
): Promise<CommandOutput<Kind, Name>> {
  const { ok, body } = await post(apiUrl(endpoint, command), authorization(endpoint), JSON.stringify(input));
  if (ok) return body as CommandOutput<Kind, Name>;
  // A proxy in front of a stopped server answers in a shape of its own.
  const error = (body as { error?: ErrorBody } | null)?.error;
  throw new CommandError(error?.code ? error : unanswered('network'));
}

async function post(
  url: string,
  headers: Record<string, string>,
  body: string,
): Promise<{ ok: boolean; body: unknown }> {
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body,
      signal,
    });
    return { ok: response.ok, body: await response.json() };
  } catch (cause) {
    throw new CommandError(unanswered(signal.aborted ? 'timeout' : 'network'), { cause });
  }
}
