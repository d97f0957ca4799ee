const batchSize = 100;

/** Works through what is due, a batch at a time. Handling an item must take it out of what `read` gives. */
export async function drain<Item>(
  read: (limit: number) => Promise<readonly Item[]>,
  handle: (item: Item) => Promise<unknown>,
  signal: AbortSignal,
): Promise<void> {
  for (let isFull = true; isFull; ) {
    const batch = await read(batchSize);
    for (const item of batch) {
      if (signal.aborted) return;
      await handle(item);
    }
    isFull = batch.length === batchSize;
  }
}
