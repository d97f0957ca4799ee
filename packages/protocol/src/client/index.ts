export { CommandError } from './command-error.ts';
export type { ConnectionStatus } from './connection.ts';
export type { Endpoint } from './endpoint.ts';
export { request } from './request.ts';
export { type ClientEvents, SessionClient, type SessionClientOptions } from './session-client.ts';
export type { OpenSocket } from './socket.ts';
export type { Timers } from './timers.ts';
