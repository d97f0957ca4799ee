import type { Bot } from 'parlour/game';
import type { EmpiresMove, EmpiresView } from '../schemas.ts';
import { at } from '../state.ts';
import { answerOffers, cancelStandingOrders, chooseResearch, spend } from './peace.ts';
import { Plan } from './plan.ts';
import { type Style, styles } from './styles.ts';
import { advance, attack, defend } from './war.ts';

export function chooseOrders(view: EmpiresView, seat: number, style: Style): EmpiresMove | undefined {
  if (!view.you || view.tick % style.pace !== 0 || at(view.empires, seat).awayFrom !== null) return undefined;
  const plan = new Plan(view, view.you, seat, style);
  for (const step of [answerOffers, cancelStandingOrders, chooseResearch, defend, attack, advance, spend]) step(plan);
  return plan.orders.length > 0 ? { orders: plan.orders } : undefined;
}

export const bot: Bot<EmpiresMove, EmpiresView> = {
  oncePerTurn: true,
  choose: ({ view, seat, level }) => chooseOrders(view, seat, styles[level]),
};
