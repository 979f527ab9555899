// Which folder of src/ may import which. docs/architecture.md explains them.

/** Each folder may import itself and the rows below its own. */
const LAYERS = [
  ['pages'],
  ['components'],
  ['book', 'calculators', 'table'],
  ['search', 'scene'],
  ['house-rules', 'planner'],
  ['address', 'share', 'offline'],
  ['ui'],
  ['browser'],
  ['lib'],
  ['build', 'cli'],
  ['rules', 'styles'],
];

/** The same inside src/table/, where the files at its top are the lowest row. */
const TABLE_LAYERS = [
  ['ui'],
  ['storage', 'record'],
  ['players'],
  ['model'],
  ['influence', 'negotiation'],
  ['tracker'],
  ['cast'],
  [''],
];

/** Any screen of the table may use these, which import no screen in turn. */
const FOR_SCREENS = /^src\/table\/ui\/(controls|state)\//;

const folderIn = (parent, file) => new RegExp(`^${parent}/([^/]+)/`).exec(file)?.[1] ?? '';

function outOfOrder(layers, parent, from, to) {
  const [own, other] = [folderIn(parent, from), folderIn(parent, to)];
  const rowOf = (folder) => layers.findIndex((row) => row.includes(folder));
  if (own === other || rowOf(other) > rowOf(own)) return null;
  return `${parent}/${own} may not import ${parent}/${other}. eslint/layers.js has the order.`;
}

/** Why `from` may not import `to`, or null. Both are paths from the project's root. */
export function layerFault(from, to) {
  if (![from, to].every((file) => file.startsWith('src/table/'))) return outOfOrder(LAYERS, 'src', from, to);
  return from.endsWith('.tsx') && FOR_SCREENS.test(to)
    ? null
    : outOfOrder(TABLE_LAYERS, 'src/table', from, to);
}
