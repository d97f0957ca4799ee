import { expect, it } from 'vitest';
import { makeMask, maskFields } from './mask.ts';

const mask = makeMask({ masked: [], allowed: [] });

it.each([
  ['oh shit!', 'oh ****!'],
  ['FUUUCK off', '****** off'],
  ['xXfuckXx', '********'],
  ['sh1t, a$$hole', '****, *******'],
  ['𝐟𝐮𝐜𝐤 🎲', '******** 🎲'],
  ['dickheads and wankers', '********* and *******'],
  ['retarded', '********'],
  ['Putain, quel enculé', '******, quel ******'],
  ['bande de PEDES', 'bande de *****'],
])('masks %s', (text, masked) => {
  expect(mask(text)).toBe(masked);
});

it.each([
  'Scunthorpe, Penistone, Essex, Fukuoka, Pornic and Bitche',
  'Emily Dickinson, Cummings, Hancock, Analisa, Nigel and Van Dyke',
  'a classic cockpit, an assassin, a rapper, a therapist, grapes, cumin, shiitake and kung fu',
  'I scored 455, then 8008, and the pen is mine',
  'Je suis en retard, assez de fromage râpé, un rappel, un fagot, un pissenlit, la semence',
  'une dispute, un député, un pique-nique, un technique, un fichier, Assia et Cumhur',
])('leaves alone: %s', (text) => {
  expect(mask(text)).toBe(text);
});

it("follows the administrators' lists, in any script", () => {
  const own = makeMask({ masked: ['Mist', 'blöd*', '*笨蛋*', 'дурак', 'big cheese'], allowed: ['Dick', 'salope*'] });
  expect(own('mist, mister, Blodmann, ДУРАК, big cheese')).toBe('****, mister, ********, *****, **********');
  expect(own('你是笨蛋')).toBe('你是**');
  expect(own('Dick is no dickhead, salope')).toBe('Dick is no ********, salope');
});

it('masks only the fields of a move that are named, at any depth', () => {
  const move = { kind: 'shit', answers: ['shit', 3, null], page: { caption: 'shit', pen: 'shit' } };
  expect(maskFields(move, ['answers', 'caption'], mask)).toEqual({
    kind: 'shit',
    answers: ['****', 3, null],
    page: { caption: '****', pen: 'shit' },
  });
  expect(maskFields('shit', [''], mask)).toBe('****');
});
