export { Rater, ratingConstants } from './rater.ts';
