// What the hard bot expects of a person before it has seen them throw. These numbers were fitted, by descending the
// log loss, to the 192 games that Brockbank and Vul published (Cognitive Psychology 151, 2024; CC0).

/** The first weights of the predictors that read only the opponent's own throws. */
export const fittedWeights = {
  /** By length of run, from 0. */
  own: { moods: [0.07, 0.13, 0.08, 0.06], habits: [0.13, 0.09, 0.11, 0.13], longest: 0.01 },
  shifts: { moods: [0.05, 0.19, 0.12, -0.02], habits: [-0.13, -0.04, 0.01, 0.07], longest: 0.06 },
  /** For doing again what was done one, two and three rounds ago. */
  sameThrow: [-0.11, -0.06, -0.06],
  sameShift: [0.14, 0.07, 0.01],
} as const;

/**
 * On a circle of three, in hundredths of log odds: for staying, moving up and moving down. The index is the last three
 * shifts as a number in base 3, with the latest as its first digit.
 */
// biome-ignore format: a row for each two latest shifts
export const fittedShifts: readonly (readonly number[])[] = [
  [-12, -1, 13], [0, -1, 1], [-5, -4, 8],
  [-6, 8, -2], [-7, 1, 7], [1, 0, -1],
  [-5, -4, 9], [6, -11, 5], [-3, 8, -5],
  [6, 1, -7], [4, -3, -1], [-6, 13, -6],
  [0, 0, 1], [-7, 3, 4], [-9, -3, 12],
  [-3, 0, 3], [-10, 2, 8], [5, 20, -24],
  [26, -12, -14], [-9, 2, 7], [5, 1, -6],
  [-7, -11, 18], [5, -21, 16], [-11, 8, 2],
  [-4, 8, -4], [-10, 7, 3], [-15, 8, 8],
];
