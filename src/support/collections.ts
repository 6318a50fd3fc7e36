type Groups<Item> = Map<string, [Item, ...Item[]]>;

/** Groups `items` under each key that `getKeys` returns, preserving their order. */
export function groupByKeys<Item>(items: Iterable<Item>, getKeys: (item: Item) => string[]): Groups<Item> {
  const groups: Groups<Item> = new Map();
  for (const item of items) {
    for (const key of new Set(getKeys(item))) {
      const group = groups.get(key);
      if (group) group.push(item);
      else groups.set(key, [item]);
    }
  }
  return groups;
}
