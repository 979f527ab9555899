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
  ['app'],
  ['play', 'list', 'campaigns'],
  ['backups', 'record', 'scene', 'time'],
  ['players', 'house-rules', 'screens'],
  ['influence', 'negotiation'],
  ['cast'],
  ['controls'],
  ['state'],
  ['storage'],
  ['model'],
  ['influence/model', 'negotiation/model'],
  ['tracker'],
  ['cast/model'],
  [''],
];

/** The deepest of the listed folders that holds a file. One that is not listed is known by its first part. */
function folderOf(file, parent, layers) {
  const path = file.slice(parent.length + 1);
  const holders = layers.flat().filter((folder) => path.startsWith(`${folder}/`));
  return holders.sort((a, b) => b.length - a.length)[0] ?? /^([^/]+)\//.exec(path)?.[1] ?? '';
}

function outOfOrder(layers, parent, from, to) {
  const [own, other] = [from, to].map((file) => folderOf(file, parent, layers));
  const rowOf = (folder) => layers.findIndex((row) => row.includes(folder));
  if (own === other || rowOf(other) > rowOf(own)) return null;
  return `${parent}/${own} may not import ${parent}/${other}. eslint/layers.js has the order.`;
}

/** Why `from` may not import `to`, or null. Both are paths from the project's root. */
export const layerFault = (from, to) =>
  [from, to].every((file) => file.startsWith('src/table/'))
    ? outOfOrder(TABLE_LAYERS, 'src/table', from, to)
    : outOfOrder(LAYERS, 'src', from, to);
