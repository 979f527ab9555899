import { useState } from 'preact/hooks';
import { quoted } from '@/lib/inputs/input.ts';
import { bad } from '@/lib/result.ts';
import { FileButton } from '@/ui/FileButton.tsx';
import { Problems } from '@/ui/Problems.tsx';

const NOT_LOADED = 'The code that reads it could not be loaded. Check the connection, then reload the page.';

/** Opens a scene's file on the page that its link would open. */
export function OpenSceneFile() {
  const [refusal, setRefusal] = useState<{ name: string; problems: string[] }>();
  async function open(file: File) {
    const link = await import('@/scene/open-file.ts').then(
      ({ linkToSceneIn }) => linkToSceneIn(file),
      () => bad(NOT_LOADED),
    );
    setRefusal(link.ok ? undefined : { name: file.name, problems: link.problems });
    if (link.ok) location.assign(link.value);
  }
  return (
    <div class="live">
      <FileButton onFile={open}>Open a scene file</FileButton>
      <div role="alert">
        {refusal && <Problems problems={[`${quoted(refusal.name)} was not opened.`, ...refusal.problems]} />}
      </div>
    </div>
  );
}
