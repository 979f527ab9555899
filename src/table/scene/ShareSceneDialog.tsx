import { sceneToFile } from '@/scene/file.ts';
import { asReceived, sceneAsJson, SHARED_SCENE_PAGE } from '@/scene/link.ts';
import type { WrittenScene } from '@/scene/scene.ts';
import { LONGEST_MESSAGE } from '@/share/chat.ts';
import { copy } from '@/share/copy.ts';
import { download, fileNameOf } from '@/share/download.ts';
import { MAX_QR_LENGTH, QrCode } from '@/share/QrCode.tsx';
import { Button } from '@/ui/Button.tsx';
import { Problems } from '@/ui/Problems.tsx';
import type { Person } from '../cast/model/people.ts';
import { sceneOf, type Tracker } from '../model/kinds.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { isThisComputerOnly, useLink } from '../controls/use-link.ts';
import { closeDialog } from '../state/dialog.ts';
import { ScenePreview } from './ScenePreview.tsx';

function adviceOn(link: string | null | undefined) {
  if (link === null) return 'This scene is too long for a link, so send the file.';
  if (isThisComputerOnly())
    return 'This site is served to this computer only, so another device needs the file.';
  return link && link.length > LONGEST_MESSAGE
    ? 'The link is too long for a chat message, but works in an e-mail.'
    : '';
}

function Ways({ scene }: { scene: WrittenScene }) {
  const link = useLink(SHARED_SCENE_PAGE, sceneAsJson(scene));
  const save = () =>
    download(
      new File([sceneToFile(scene)], `${fileNameOf(scene.title) || 'scene'}.yaml`, {
        type: 'application/yaml',
      }),
    );
  return (
    <>
      <p>For another GM. They get the scene below, secrets and all, and none of your PCs, play or notes.</p>
      <div class="even-buttons">
        <Button kind="primary" off={!link} onClick={() => copy(link ?? '', 'Link')}>
          Copy link
        </Button>
        <Button onClick={save}>Save the file</Button>
      </div>
      <p class="hint">{adviceOn(link)} The file opens under Ready scenes, with “Open a scene file”.</p>
      {link && link.length <= MAX_QR_LENGTH && <QrCode text={link} />}
      <section class="board" aria-label="What they get">
        <ScenePreview scene={scene} />
      </section>
    </>
  );
}

export function ShareSceneDialog({ tracker, cast }: { tracker: Tracker; cast: Person[] }) {
  const scene = asReceived(sceneOf(tracker, cast));
  return (
    <Dialog title="Share scene" onClose={closeDialog}>
      {scene.ok ? (
        <Ways scene={scene.value} />
      ) : (
        <Problems
          problems={['It would not open for another GM. Mend this in the Scene first:', ...scene.problems]}
        />
      )}
    </Dialog>
  );
}
