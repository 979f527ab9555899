import { useEffect, useState } from 'preact/hooks';
import { sceneHref } from '@/lib/links.ts';
import type { Result } from '@/lib/result.ts';
import { capitalise } from '@/rules/words.ts';
import { sceneInLink } from '@/scene/link.ts';
import { titleOfScene, type WrittenScene } from '@/scene/scene.ts';
import { Problems } from '@/ui/Problems.tsx';
import { ScenePage } from './ScenePage.tsx';

/** The scene in this page's link. Reading it stores nothing. */
export function SharedScene() {
  const [linked, setLinked] = useState<{ hash: string; reading: Result<WrittenScene> }>();
  useEffect(() => {
    async function readAddress() {
      const { hash } = location;
      const reading = await sceneInLink(hash);
      if (reading.ok) document.title = `${titleOfScene(reading.value)} · Parley`;
      setLinked({ hash, reading });
    }
    void readAddress();
    addEventListener('hashchange', readAddress);
  }, []);
  if (!linked) return <h1 class="unseen">A shared scene</h1>;
  const { hash, reading } = linked;
  if (!reading.ok)
    return (
      <>
        <h1 class="modest">This scene could not be opened</h1>
        <div role="alert">
          <Problems problems={reading.problems} />
        </div>
        <p>
          A scene can also be sent as a file. Meanwhile, there are the <a href={sceneHref()}>ready scenes</a>.
        </p>
      </>
    );
  return (
    <div data-game={reading.value.game}>
      <p class="eyebrow">A shared scene · {capitalise(reading.value.game)} · GM only</p>
      <p class="hint screen-only">
        <bdi>{reading.value.summary}</bdi> Whoever shared this scene wrote it, not this site.
      </p>
      <ScenePage scene={reading.value} source={{ query: 'new=shared', hash }} />
    </div>
  );
}
