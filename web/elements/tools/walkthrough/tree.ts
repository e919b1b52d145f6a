// Where the nodes of a forest go, when there is only so much width.

export interface TreeLayout {
  columns: number;
  rows: number;
  /** For each node. A column can be fractional, and two nodes of a row are at least 1 apart. */
  places: { row: number; column: number }[];
}

/**
 * Leaves stand side by side and a parent over the middle of its children. If that takes more than
 * `room` columns it is squeezed, as far as the fullest row allows. Rows keep their order, so no
 * edges cross. A parent must come before its children.
 */
export function layOut(parents: readonly (number | undefined)[], room: number): TreeLayout {
  const places = parents.map(() => ({ row: 0, column: 0 }));
  const rows: TreeLayout["places"][] = [];
  let leaves = 0;
  const placeBelow = (parent: number | undefined, row: number): number[] =>
    places.flatMap((place, node) => {
      if (parents[node] !== parent) return [];
      const below = placeBelow(node, row + 1);
      place.row = row;
      place.column = below.length > 0 ? (Math.min(...below) + Math.max(...below)) / 2 : leaves++;
      rows[row] = [...(rows[row] ?? []), place];
      return place.column;
    });
  placeBelow(undefined, 0);

  const columns = Math.max(Math.min(leaves, room), ...rows.map((row) => row.length));
  const squeeze = leaves > 1 ? (columns - 1) / (leaves - 1) : 1;
  for (const row of rows) {
    let least = 0;
    for (const [index, place] of row.entries()) {
      const most = columns - (row.length - index);
      place.column = Math.min(Math.max(place.column * squeeze, least), most);
      least = place.column + 1;
    }
  }
  return { columns, rows: rows.length, places };
}
