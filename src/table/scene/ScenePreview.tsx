import { OwnOdds } from '@/scene/OwnOdds.tsx';
import { PARTY_INPUTS, partyQuery } from '@/scene/party.ts';
import type { WrittenScene } from '@/scene/scene.ts';
import { SceneView } from '@/scene/SceneView.tsx';

/** What is sent that a scene's page does not show. */
function SmallPrint({ scene: { summary, aliases, order, party } }: { scene: WrittenScene }) {
  const query = partyQuery(party);
  const facts = {
    'Planned for': Object.values(PARTY_INPUTS)
      .flatMap(({ name, label }) => (query.has(name) ? `${label} ${query.get(name)}` : []))
      .join(', '),
    Summary: summary,
    'Words to search for it by': aliases,
    'Place in the list': order?.toString(),
  };
  return (
    <>
      {Object.entries(facts).map(
        ([name, text]) =>
          text && (
            <p class="cue-line">
              <b>{name}</b> <bdi>{text}</bdi>
            </p>
          ),
      )}
    </>
  );
}

/** All that Share scene sends. */
export const ScenePreview = ({ scene }: { scene: WrittenScene }) => (
  <SceneView scene={scene} level={3} planner={<OwnOdds scene={scene} houseRules={{}} />}>
    <SmallPrint scene={scene} />
  </SceneView>
);
