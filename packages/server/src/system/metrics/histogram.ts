// Stored counts are read by these bounds, so they cannot change: bucket n ends at 0.1 ms × 2^(n/4).
const firstBoundMs = 0.1;
const bucketsPerDoubling = 4;
/** The last one ends at about 100 seconds, and takes whatever is slower too. */
export const bucketCount = 81;

export function bucketOf(durationMs: number): number {
  if (durationMs <= firstBoundMs) return 0;
  return Math.min(bucketCount - 1, Math.ceil(Math.log2(durationMs / firstBoundMs) * bucketsPerDoubling));
}

export function mergeCounts(histograms: readonly (readonly number[])[]): number[] {
  return Array.from({ length: bucketCount }, (_, bucket) =>
    histograms.reduce((sum, counts) => sum + (counts[bucket] ?? 0), 0),
  );
}

/** The middle of the bucket that holds the quantile, which is within a tenth of the truth. Null if nothing was counted. */
export function quantileMs(counts: readonly number[], quantile: number): number | null {
  let rank = Math.ceil(quantile * counts.reduce((sum, count) => sum + count, 0));
  if (rank === 0) return null;
  const bucket = counts.findIndex((count) => {
    rank -= count;
    return rank <= 0;
  });
  return Number((firstBoundMs * 2 ** ((bucket - 0.5) / bucketsPerDoubling)).toPrecision(3));
}
