// ICU messages. Every game may have `name` and `tagline`; the rest are for its board.
export default {
  name: 'My game',
  tagline: 'Take a bite, and leave the mouldy square to the other player.',
  hint: 'A bite also takes every square above it and to its right.',
  square: 'Row {row}, column {column}',
  eaten: '{square}: eaten by {name}',
  mouldy: '{square}: mouldy',
};
