import type { Metrics } from '../../system/metrics/metrics.ts';
import type { AdminHandlers } from './handlers.ts';

export function metricHandlers({ metrics }: { readonly metrics: Metrics }): AdminHandlers<'metrics'> {
  return { 'metrics.get': ({ range }) => metrics.dashboard(range) };
}
