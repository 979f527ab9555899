import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The program that `setting` names, or else the first of `names` on the PATH, or of `paths`, that exists. */
export function findProgram(setting, names, paths = []) {
  const named = process.env[setting];
  if (named && !existsSync(named)) throw new Error(`${setting} is "${named}", but there is no such file.`);
  const onPath = names.flatMap((name) =>
    (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
  );
  return named || [...onPath, ...paths].find((path) => existsSync(path));
}
