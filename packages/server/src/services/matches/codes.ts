import { randomInt } from 'node:crypto';

// No vowels or Y, so no words. Of C/G, M/N and V/W one is left out, as are L and Q, which pass for I and O.
const letters = 'BCDFHJKMPRSTWXZ';

const rude =
  /F[CKX]K|F[KC][RDS]|[CDS]CK|SHT|WTF|STF|FFS|KKK|XXX|BT?CH|TWT|PRC?K|JZZ|PSS|CRP|BDSM|MF[KR]|RTRD|SP[CZ]|SX|FDP|HH|SS$/;

// Five taken codes in a row mean that four letters have grown scarce.
const lengthsToTry = [4, 4, 4, 4, 4, 5, 5, 8];

function makeCode(length: number): string {
  for (;;) {
    let code = '';
    while (code.length < length) code += letters[randomInt(letters.length)];
    if (!rude.test(code)) return code;
  }
}

/** Codes for a new match to try, in order. */
export function makeCandidateCodes(): string[] {
  return lengthsToTry.map(makeCode);
}

/** Reads a code as people type or paste it: any case, full-width letters, spaces and dashes. */
export function parseCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}\p{Cf}]/gu, '')
    .toUpperCase();
}
