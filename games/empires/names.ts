// The counts have no common factor, so that each of the first 23 × 13 planets has a name of its own.
const starts = 'Al Bre Cor Dun Esh Fal Gri Hal Iv Jor Kel Lum Mar Nev Osk Pra Quil Ros Sul Tam Ur Vey Zan'.split(' ');
const ends = 'dara mis ton vik lune thos bek ria nox sande pol wen gard'.split(' ');

export function planetName(id: number): string {
  return `${starts[id % starts.length]}${ends[id % ends.length]}`;
}
