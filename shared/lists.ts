/** For an index that the caller knows to exist; a wrong one is a bug, so it throws. */
export function at<T>(items: readonly T[], index: number): T {
  const item = items[index < 0 ? items.length + index : index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${items.length}`);
  return item;
}

export function range(length: number): number[] {
  // Every action comes here several times, and Array.from is far slower than a loop.
  const indexes: number[] = [];
  for (let index = 0; index < length; index++) indexes.push(index);
  return indexes;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function copies<T>(count: number, item: T): T[] {
  return Array.from({ length: count }, () => item);
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(Math.max(value, lowest), highest);
}

/** Of an even number of values, the lower of the middle two. */
export function median(values: readonly number[]): number {
  return at(
    values.toSorted((a, b) => a - b),
    (values.length - 1) >> 1,
  );
}
