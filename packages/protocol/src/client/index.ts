// Published as `parlour/client`: outside programs depend on every name here.
export type { SessionKind } from '../command.ts';
export type { CommandName } from '../commands/index.ts';
export type { ErrorBody, ErrorCode, ErrorDetails } from '../errors.ts';
export type { Match } from '../match.ts';
export type { Player } from '../player.ts';
export type { Room } from '../room.ts';
export { CommandError } from './command-error.ts';
export type { ConnectionStatus } from './connection.ts';
export type { Endpoint } from './endpoint.ts';
export { type GameId, isGame, type MatchOf, type Move, type View } from './games.ts';
export { request } from './request.ts';
export { type BotOptions, runBot } from './run-bot.ts';
export { type ClientEvents, SessionClient, type SessionClientOptions } from './session-client.ts';
export type { Strategy, Turn } from './strategy.ts';
export type { CommandInput, CommandOutput } from './types.ts';
