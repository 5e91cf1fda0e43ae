/**
 * The places of the `count` highest values, highest first, and among equal ones the earliest first. Values of
 * -Infinity are left out.
 */
export function highest(values: Float64Array, count: number): number[] {
  // A native sort of the values finds the cut, and then each value's place, several times as fast as comparing places.
  const sorted = topValues(values, count);
  const places: number[] = new Array(sorted.length);
  const ties = new Int32Array(sorted.length);
  for (let place = 0; place < values.length; place++) {
    if (!(values[place] >= sorted[0])) continue;
    const last = lastAtMost(sorted, values[place]);
    const at = last - ties[last]++;
    if (at >= 0) places[sorted.length - 1 - at] = place;
  }
  return places;
}

/** The `count` highest values in ascending order. Sorting whenever twice that many have gathered spares a full sort. */
function topValues(values: Float64Array, count: number): Float64Array {
  const kept = new Float64Array(Math.min(values.length, 2 * count) + 1);
  let size = 0;
  for (let place = 0, floor = -Infinity; count > 0 && place < values.length; place++) {
    if (values[place] > floor) kept[size++] = values[place];
    if (size < kept.length) continue;
    floor = kept.sort().copyWithin(0, size - count)[0];
    size = count;
  }
  return kept
    .subarray(0, size)
    .sort()
    .subarray(Math.max(0, size - count));
}

function lastAtMost(sorted: Float64Array, value: number): number {
  let low = 0;
  for (let high = sorted.length - 1; low < high; ) {
    const middle = (low + high + 1) >>> 1;
    if (sorted[middle] <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}
