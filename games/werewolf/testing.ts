import { type Random, shuffle, type Testing, type Viewer } from 'parlour/game';
import type { Choice, WerewolfMove, WerewolfView } from './schemas.ts';
import { isEnding, type State } from './state.ts';
import { choiceOf, living } from './village.ts';

export const testing: Testing<State, WerewolfMove, WerewolfView> = {
  options: [{}, { timePercent: 150 }],

  moves({ alive }: WerewolfView, _seat: number, random: Random): WerewolfMove[] {
    const target = random(alive.length + 1);
    return [{ pick: target }, { vote: target }, { claim: target }, { vote: null }, { ready: true }];
  },

  /** Deals the roles that the viewer does not know again, and changes who has picked and whom. */
  disguise(state: State, viewer: Viewer, random: Random): State {
    if (isEnding(state)) return state;
    const { roles, history } = state;
    const role = viewer === null ? null : roles[viewer];
    const isOwn = (seat: number): boolean => seat === viewer || (role === 'wolf' && roles[seat] === 'wolf');
    const seen = role === 'seer' ? history.map(({ picks }) => choiceOf(picks, viewer)?.target) : [];
    const hidden = living(state).filter((seat) => !isOwn(seat) && !seen.includes(seat));
    const swapped = shuffle(hidden, random);
    const repick = (picks: readonly Choice[]): Choice[] => [
      ...hidden.filter(() => random(2)).map((seat) => ({ seat, target: random(roles.length) })),
      ...picks.filter(({ seat }) => isOwn(seat)),
    ];
    return {
      ...state,
      roles: roles.map((own, seat) => roles[swapped[hidden.indexOf(seat)] ?? seat] ?? own),
      picks: repick(state.picks),
      history: history.map((happening) => ({ ...happening, picks: repick(happening.picks) })),
    };
  },
};
