// A scene as a YAML file: the same as one under content/scenes/.
import { Document, visit } from 'yaml';
import { bad, type Result } from '@/lib/result.ts';
import { faultInWords, readScene } from './read.ts';
import type { WrittenScene } from './scene.ts';
import { keysOf } from './write.ts';
import { readYaml } from './yaml.ts';

export function sceneToFile(scene: WrittenScene) {
  // Writing YAML 1.1 puts quotes around any text that some parser might take for a date or a boolean, such as "yes".
  const document = new Document(keysOf(scene), { version: '1.1', aliasDuplicateObjects: false });
  // A cue's number needs no quotes.
  visit(document, {
    Scalar(role, node) {
      if (role === 'key' && /^\d+$/.test(String(node.value))) node.value = Number(node.value);
    },
  });
  return document.toString({ lineWidth: 110 });
}

function sceneInYaml(text: string): Result<WrittenScene> {
  const typed = readYaml(text);
  if (!typed.ok) return typed;
  const scene = readScene(typed.value.keys);
  if (scene.ok) return scene;
  return bad(
    ...scene.problems.map((fault) => {
      const line = typed.value.lineOf(fault.path);
      return (line ? `Line ${line}, ` : '') + faultInWords(fault);
    }),
  );
}

/** A no-break space in a line's indent, or after its key. */
const NO_BREAK_IN_LAYOUT = /^[ -]*([\w/-]+:)?\u00a0/m;

export function sceneInFile(file: string): Result<WrittenScene> {
  const text = file.replace(/\r\n?/g, '\n');
  const scene = sceneInYaml(text);
  // A file that was pasted from a page or a chat can be laid out with no-break spaces, which YAML takes for text.
  return !scene.ok && NO_BREAK_IN_LAYOUT.test(text) ? sceneInYaml(text.replaceAll('\u00a0', ' ')) : scene;
}
