// One rule for the order of imports and for cycles. The published ones pass over imports of types.
import { existsSync, readFileSync } from 'node:fs';
import { posix, relative, sep } from 'node:path';
import ts from 'typescript';
import { layerFault } from './layers.js';

/** The files of src/ that a text imports, be it for a value, for a type or by `import()`. */
const importsIn = (file, text) =>
  ts.preProcessFile(text).importedFiles.flatMap(({ fileName, pos }) => {
    const path = fileName.replace(/\?.*/, '');
    if (path.startsWith('@/')) return { to: `src/${path.slice(2)}`, pos };
    return path.startsWith('.') ? { to: posix.join(posix.dirname(file), path), pos } : [];
  });

const known = new Map();

function importsOf(file) {
  if (!known.has(file)) {
    const isCode = !file.endsWith('.css') && existsSync(file);
    known.set(file, isCode ? importsIn(file, readFileSync(file, 'utf8')) : []);
  }
  return known.get(file);
}

/** The shortest chain of imports from `start` to `goal`, if there is one. */
function chainBetween(start, goal) {
  const chains = new Map([[start, [start]]]);
  for (const [file, chain] of chains) {
    if (file === goal) return chain;
    for (const { to } of importsOf(file)) if (!chains.has(to)) chains.set(to, [...chain, to]);
  }
  return null;
}

function cycleFault(from, to) {
  const chain = chainBetween(to, from);
  return chain && `This file imports itself, through ${chain.join(' → ')}.`;
}

export const oneWayImports = {
  create: (context) => ({
    Program() {
      const { sourceCode } = context;
      const from = relative(context.cwd, context.filename).replaceAll(sep, '/');
      // An editor lints again after each change.
      known.delete(from);
      for (const { to, pos } of importsIn(from, sourceCode.text)) {
        const message = layerFault(from, to) ?? cycleFault(from, to);
        if (message) context.report({ loc: sourceCode.getLocFromIndex(pos), message });
      }
    },
  }),
};
