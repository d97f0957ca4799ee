import type { PlayerIdentity } from '../../services/accounts/index.ts';
import type { States } from '../../services/states/index.ts';
import type { Handlers } from '../../session/definer.ts';

type Name = 'state.get' | 'state.close' | 'state.reactivate' | 'vacation.start' | 'vacation.end';

export function stateHandlers({ states: { own } }: { states: States }): Pick<Handlers<'player', PlayerIdentity>, Name> {
  return {
    'state.get': (_input, { identity }) => own.status(identity.playerId),
    'state.close': (_input, { identity }) => own.close(identity.playerId),
    'state.reactivate': (_input, { identity }) => own.reactivate(identity.playerId),
    'vacation.start': (_input, { identity }) => own.startVacation(identity.playerId),
    'vacation.end': (_input, { identity }) => own.endVacation(identity.playerId),
  };
}
