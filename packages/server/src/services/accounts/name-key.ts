const invisible = /[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;
/** The braille blank and the null notehead count as symbols, but draw a gap. */
const gaps = /[\p{White_Space}\u2800\u{1D159}]+/gu;

/** The same for names that differ only in letter case, in how they are encoded, or in what cannot be seen. */
export function nameKey(name: string): string {
  const plain = name.normalize('NFKD').replace(invisible, '').normalize('NFKD');
  // JavaScript has no case folding. Lower-casing and then upper-casing makes ẞ, ß and ss equal, and also σ and ς.
  return plain.toLowerCase().toUpperCase().normalize('NFKC').replace(gaps, ' ').trim();
}
