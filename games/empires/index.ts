import en from './messages/en.json' with { type: 'json' };
import fr from './messages/fr.json' with { type: 'json' };
import { empires } from './rules.ts';
import { testing } from './testing.ts';

const game: typeof empires = {
  ...empires,
  messages: { en, fr },
  firstGame: { seats: 2, options: { tickSeconds: 4, lastTick: 75, joinUntil: 0, guide: true } },
  minutes: { min: 30, max: 180 },
  testing,
};

export default game;
