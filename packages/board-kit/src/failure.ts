/** An ErrorEvent of this type on a board's element counts as an exception of its drawing function. */
export const failureEvent = 'boarderror';
