export * from './command.ts';
export * from './commands/index.ts';
export * from './errors.ts';
export * from './events.ts';
export * from './frames.ts';
export * from './match.ts';
export * from './openapi.ts';
export * from './player.ts';
