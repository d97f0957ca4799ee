import type { Input, Output, SessionKind } from '../command.ts';
import type { CommandName, Commands } from '../commands/index.ts';

export type CommandInput<Kind extends SessionKind, Name extends CommandName<Kind>> = Input<Commands[Kind][Name]>;
export type CommandOutput<Kind extends SessionKind, Name extends CommandName<Kind>> = Output<Commands[Kind][Name]>;
