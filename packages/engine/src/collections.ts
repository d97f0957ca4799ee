import { z } from 'zod';

// Zod reports every bad member of a collection, which takes hundreds of megabytes for a file that is bad throughout.
// These cut the collection after its first bad member, so that only that one is reported.

export function listOf<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z.preprocess((list) => {
    const bad = Array.isArray(list) ? list.findIndex((member) => !z.validate(item, member)) : -1;
    return bad < 0 ? list : (list as unknown[]).slice(0, bad + 1);
  }, z.array(item));
}

export function recordOf<Item extends z.ZodType>(item: Item): z.ZodType<Record<string, z.output<Item>>> {
  return z.preprocess(
    (record) => {
      const bad = Object.entries(typeof record === 'object' ? (record ?? {}) : {}).find(
        ([, member]) => !z.validate(item, member),
      );
      return bad ? Object.fromEntries([bad]) : record;
    },
    z.record(z.string(), item),
  );
}
