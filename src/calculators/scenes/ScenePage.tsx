// A scene in the book, with odds for the reader's party.
import { useMemo } from 'preact/hooks';
import { $rulesInForce } from '@/house-rules/in-force.ts';
import { NO_HOUSE_RULES } from '@/house-rules/table-rules.ts';
import { readChances, successRate } from '@/lib/inputs/chances.ts';
import { houseParameters, houseRulesIn } from '@/lib/inputs/house-rules.ts';
import { INFLUENCE_CHANCES } from '@/lib/inputs/influence.ts';
import type { Input } from '@/lib/inputs/input.ts';
import { PCS } from '@/lib/inputs/negotiation.ts';
import { PARTY_NAMES } from '@/lib/inputs/party.ts';
import { href } from '@/lib/links.ts';
import { sizesQuery } from '@/planner/from-query.ts';
import { InfluenceOdds, NegotiationOdds } from '@/planner/SceneOdds.tsx';
import { Crib } from '@/scene/Crib.tsx';
import { partyQuery } from '@/scene/party.ts';
import { plannableSizes, resized, timerAside } from '@/scene/sizes.ts';
import { SceneView } from '@/scene/SceneView.tsx';
import type { WrittenScene } from '@/scene/scene.ts';
import { Button } from '@/ui/Button.tsx';
import { useAfterHydration } from '@/ui/use-after-hydration.ts';
import { useTranslationGuard } from '@/ui/use-translation-guard.ts';
import { InputField, InputStepper } from '../shared/controls.tsx';
import { only, setInput, useQuery } from '../shared/query.ts';
import { FIT, inputsFor, planFor } from './scene-plan.ts';

interface Props {
  scene: WrittenScene;
  /** The start of the query that puts it on the table, and any fragment that holds it. */
  source: { query: string; hash?: string };
}

export function ScenePage({ scene: written, source }: Props) {
  const address = useQuery();
  const query = inputsFor(written, address);
  const sizes = written.game === 'negotiation' ? plannableSizes(written) : null;
  const { plan, fitted } =
    useMemo(() => (sizes?.ok ? planFor(sizes.value, query) : null), [written, String(query)]) ?? {};
  const scene = fitted && written.game === 'negotiation' ? resized(written, fitted) : written;
  const rules = useAfterHydration($rulesInForce, NO_HOUSE_RULES);
  const houseRules = houseRulesIn(query);
  const sent = new URLSearchParams([
    ...only(address, [...PARTY_NAMES, ...houseParameters(scene.game)]),
    ...(fitted ? sizesQuery(fitted) : []),
  ]);
  const asPlanned = <Given extends Input<number>>(input: Given) => ({
    ...input,
    fallback: partyQuery(written.party).get(input.name) ?? input.fallback,
  });
  const success = <InputField input={asPlanned(successRate)} inputMode="decimal" />;

  const planner = (
    <>
      {scene.game === 'influence' ? (
        <InfluenceOdds setup={{ ...scene.clock, houseRules }} chances={readChances(query, INFLUENCE_CHANCES)}>
          {success}
        </InfluenceOdds>
      ) : plan ? (
        <NegotiationOdds
          plan={plan}
          aside={`${fitted ? 'The clocks are fitted to your party. ' : ''}${timerAside(scene)}`}
          onSizes={() => setInput(FIT, 'yes')}
        >
          <InputStepper input={asPlanned(PCS)} />
          {success}
        </NegotiationOdds>
      ) : (
        sizes?.ok === false && <p class="hint">{sizes.problems}</p>
      )}
      <p class="buttons screen-only">
        <a
          class="button primary"
          href={href(`table/?${[source.query, String(sent)].filter(Boolean).join('&')}${source.hash ?? ''}`)}
        >
          Put it on the table
        </a>
        <span class="live">
          <Button onClick={() => print()}>Print</Button>
        </span>
        {fitted && (
          <Button kind="quiet" onClick={() => setInput(FIT, null)}>
            Back to its own sizes
          </Button>
        )}
      </p>
    </>
  );
  return (
    <div ref={useTranslationGuard()}>
      <SceneView scene={scene} level={1} planner={planner}>
        <Crib scene={scene} rules={{ houseRules, worded: rules.worded }} />
      </SceneView>
    </div>
  );
}
