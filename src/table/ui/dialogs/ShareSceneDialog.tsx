import { sceneToFile } from '@/scene/file.ts';
import { compact, SCENE_FRAGMENT } from '@/scene/link.ts';
import { SceneView } from '@/scene/SceneView.tsx';
import { download, fileNameOf } from '@/share/download.ts';
import type { Person } from '../../cast/people.ts';
import { sceneToShare } from '../../model/to-scene.ts';
import type { Tracker } from '../../model/tracker.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { LinkOrFile } from '../controls/LinkOrFile.tsx';
import { usePackedLink } from '../controls/use-link.ts';
import { closeDialog } from '../state/dialog.ts';

export function ShareSceneDialog({ tracker, cast }: { tracker: Tracker; cast: Person[] }) {
  const scene = sceneToShare(tracker, cast);
  const link = usePackedLink(`scenes/shared/${SCENE_FRAGMENT}`, JSON.stringify(compact(scene)));
  const save = () =>
    download(
      new File([sceneToFile(scene)], `${fileNameOf(scene.title) || 'scene'}.yaml`, {
        type: 'application/yaml',
      }),
    );
  return (
    <Dialog title="Share scene" onClose={closeDialog}>
      <p>For another GM. They get the scene below, secrets and all, and none of your PCs, play or notes.</p>
      <LinkOrFile link={link} fileLabel="Save the file" onFile={save} />
      <p class="hint">At their table, the file opens with “Open a scene file”.</p>
      <section class="board" aria-label="What they get">
        <SceneView scene={scene} level={3} />
      </section>
    </Dialog>
  );
}
