import type { Json } from '../support/socket.ts';

/** Who sends a command. The name is only for reports. */
export interface Actor {
  readonly name: string;
  readonly session: 'external' | 'player' | 'admin';
  readonly token?: string;
}

export const visitor: Actor = { name: 'a visitor', session: 'external' };

export const owner = { email: 'owner@example.com', password: 'a password for tests' };

/** Gives the output or `{error}`. It uses plain HTTP, so that it can speak to any release. */
export async function send(url: string, { session, token }: Actor, command: string, input: Json = {}): Promise<Json> {
  const response = await fetch(`${url}/api/v1/${session}/${command}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify(input),
  });
  return response.json();
}

/** As `send`, but a refusal is thrown. */
export async function call(url: string, actor: Actor, command: string, input: Json = {}): Promise<Json> {
  const output = await send(url, actor, command, input);
  if (output.error) throw new Error(`${command} as ${actor.name} was refused: ${JSON.stringify(output.error)}`);
  return output;
}

export async function logInOwner(url: string): Promise<Actor> {
  const actor: Actor = { name: 'the owner', session: 'admin' };
  return { ...actor, token: (await call(url, actor, 'admin.login', owner)).token };
}
