// Ready scenes are read by the same code as a GM's own files, so the two cannot differ.
import { sceneInFile } from '@/scene/file.ts';
import type { WrittenScene } from '@/scene/scene.ts';

export interface ReadyScene {
  id: string;
  data: WrittenScene;
}

const files = import.meta.glob<string>('/content/scenes/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const readyScenes: ReadyScene[] = Object.entries(files).map(([path, text]) => {
  const scene = sceneInFile(text);
  if (!scene.ok) throw new Error(`${path.slice(1)}: ${scene.problems.join(' ')}`);
  return { id: path.replace(/^.*\/|\.yaml$/g, ''), data: scene.value };
});
