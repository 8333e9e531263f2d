const solution = (n, start, end, roads, traps) => {
  const bit = Array(n + 1).fill(0);
  traps.forEach((trap, index) => (bit[trap] = 1 << index));
  const ways = bit.map(() => []);
  for (const [from, to, cost] of roads) {
    ways[from].push([to, cost, false]);
    ways[to].push([from, cost, true]);
  }
  const seen = new Uint8Array((n + 1) << traps.length);
  const byCost = new Map([[0, [[start, 0]]]]);
  for (let total = 0; byCost.size > 0; byCost.delete(total++)) {
    for (const [room, sprung] of byCost.get(total) ?? []) {
      if (room === end) return total;
      if (seen[sprung * (n + 1) + room]) continue;
      seen[sprung * (n + 1) + room] = 1;
      for (const [next, cost, isBack] of ways[room]) {
        if (isBack !== (!(sprung & bit[room]) !== !(sprung & bit[next]))) continue;
        if (!byCost.has(total + cost)) byCost.set(total + cost, []);
        byCost.get(total + cost).push([next, sprung ^ bit[next]]);
      }
    }
  }
};
