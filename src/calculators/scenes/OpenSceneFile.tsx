import { useState } from 'preact/hooks';
import { quoted } from '@/lib/inputs/input.ts';
import { FileButton } from '@/ui/FileButton.tsx';
import { NotLoaded } from '@/ui/NotLoaded.tsx';
import { Problems } from '@/ui/Problems.tsx';

/** Opens a scene's file on the page that its link would open. */
export function OpenSceneFile() {
  const [refusal, setRefusal] = useState<{ name: string; problems: string[] }>();
  const [isUnloaded, setUnloaded] = useState(false);
  async function open(file: File) {
    const reader = await import('@/scene/open-file.ts').catch(() => setUnloaded(true));
    if (!reader) return;
    const link = await reader.linkToSceneIn(file);
    setRefusal(link.ok ? undefined : { name: file.name, problems: link.problems });
    if (link.ok) location.assign(link.value);
  }
  return (
    <div class="live">
      <FileButton onFile={open}>Open a scene file</FileButton>
      {isUnloaded && <NotLoaded />}
      <div role="alert">
        {refusal && <Problems problems={[`${quoted(refusal.name)} was not opened.`, ...refusal.problems]} />}
      </div>
    </div>
  );
}
