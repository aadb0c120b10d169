// Where the corners go, with a street about one unit long. Grids are drawn as grids. Other maps are
// laid out by d3-force, from a start that has few crossings, as forces alone cannot undo many.

/** @typedef {{x: number, y: number}} Point */

/**
 * Breadth-first search.
 * @param {number[][]} neighbours
 * @param {number} root
 */
function search(neighbours, root) {
  const depth = neighbours.map(() => -1);
  const parent = neighbours.map(() => -1);
  const order = [root];
  depth[root] = 0;
  for (const corner of order) {
    for (const next of neighbours[corner]) {
      if (depth[next] >= 0) continue;
      depth[next] = depth[corner] + 1;
      parent[next] = corner;
      order.push(next);
    }
  }
  return { depth, parent, order, farthest: order[order.length - 1] };
}

/**
 * Folds a long strip back and forth, so that it fills the picture.
 * @param {number} length
 * @param {number} breadth
 * @returns {(along: number, across: number) => Point} `across` is from the strip's middle
 */
function windingRoad(length, breadth) {
  const radius = breadth / 2 + 1;
  const bend = Math.PI * radius;
  const straight = Math.round(Math.sqrt(3 * radius * length));
  return (along, across) => {
    const lap = Math.floor(along / (straight + bend));
    const run = along - lap * (straight + bend);
    const angle = Math.max(run - straight, 0) / radius;
    const reach = radius - (lap % 2 === 0 ? across : -across);
    const x = Math.min(run, straight) + reach * Math.sin(angle);
    return { x: lap % 2 === 0 ? x : straight - x, y: 2 * radius * lap + radius - reach * Math.cos(angle) };
  };
}

/**
 * @param {number} size
 * @param {number} width
 */
function gridPoints(size, width) {
  const [length, breadth] = [Math.max(width, size / width), Math.min(width, size / width)];
  const road = length > 50 && breadth < 8 && windingRoad(length, breadth);
  return Array.from({ length: size }, (_, corner) => {
    const [x, y] = [corner % width, Math.floor(corner / width)];
    const [along, across] = width === length ? [x, y] : [y, x];
    return road ? road(along, across - (breadth - 1) / 2) : { x, y };
  });
}

/**
 * Rings around the root. Each branch of the search gets an angle to suit its size.
 * @param {ReturnType<typeof search>} tree
 */
function radialPoints({ order, parent, depth }) {
  const weight = order.map(() => 1);
  for (const corner of order.slice(1).reverse()) weight[parent[corner]] += weight[corner];
  const start = order.map(() => 0);
  const used = order.map(() => 0.5);
  for (const corner of order.slice(1)) {
    start[corner] = start[parent[corner]] + used[parent[corner]];
    used[parent[corner]] += weight[corner];
  }
  return depth.map((radius, corner) => {
    const angle = (2 * Math.PI * (start[corner] + weight[corner] / 2)) / order.length;
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });
}

/** @param {ReturnType<typeof search>} tree from one end of a long, thin map */
function roadPoints({ order, depth, farthest }) {
  const road = windingRoad(depth[farthest], Math.min((1.5 * order.length) / depth[farthest] - 1, 3));
  const seen = order.map(() => 0);
  return depth.map((along) => {
    const place = seen[along]++;
    return road(along, 0.3 * Math.sqrt(Math.ceil(place / 2)) * (place % 2 === 0 ? 1 : -1));
  });
}

/**
 * @param {number[][]} neighbours
 * @param {number} gridWidth
 * @returns {Point[]}
 */
export function layOut(neighbours, gridWidth) {
  if (gridWidth > 0) return gridPoints(neighbours.length, gridWidth);
  const fromEnd = search(neighbours, search(neighbours, 0).farthest);
  const length = fromEnd.depth[fromEnd.farthest];
  const thin = length > 60;
  let middle = fromEnd.farthest;
  while (fromEnd.depth[middle] > length / 2) middle = fromEnd.parent[middle];
  const tree = thin ? fromEnd : search(neighbours, middle);

  // d3's forces are tuned for streets of this length.
  const unit = 30;
  const anchors = (thin ? roadPoints(tree) : radialPoints(tree)).map(({ x, y }) => ({
    x: unit * x,
    y: unit * y,
  }));
  const nodes = anchors.map((anchor) => ({ ...anchor }));
  // A few streets of each corner are enough to place it, and a dense map has a hundred thousand.
  const links = neighbours.flatMap((ends, source) =>
    ends
      .filter(
        (target, i) =>
          target === tree.parent[source] || (target < source && i % Math.ceil(ends.length / 12) === 0),
      )
      .map((target) => ({ source, target })),
  );
  const repulsion = thin ? 12 : 40 * Math.min(links.length / nodes.length, 4) ** 2;
  const pull = thin ? 0.1 : 0.02;
  const ticks = 200;
  const simulation = d3
    .forceSimulation(nodes)
    .stop()
    .alphaDecay(1 - 0.005 ** (1 / ticks))
    .force("streets", d3.forceLink(links).distance(unit).iterations(2))
    .force(
      "repulsion",
      d3
        .forceManyBody()
        .strength(-repulsion)
        .distanceMax(thin ? 3 * unit : Infinity),
    )
    .force("room", d3.forceCollide(0.4 * unit))
    .force("x", d3.forceX((_, i) => (thin ? anchors[i].x : 0)).strength(pull))
    .force("y", d3.forceY((_, i) => (thin ? anchors[i].y : 0)).strength(thin ? pull : 2 * pull));
  for (let tick = 0; tick < ticks; ++tick) simulation.tick();
  return nodes.map(({ x, y }) => ({ x: x / unit, y: y / unit }));
}
