// This one component draws a scene everywhere: on its page, from a shared link, on the printed sheet and, when it is
// given a `writer`, in the tracker's editor.
import type { ComponentChild } from 'preact';
import type { RuleId } from '@/rules/ids.ts';
import { capitalise } from '@/rules/words.ts';
import { ReadAloud } from '@/ui/ReadAloud.tsx';
import { RoleClock } from '@/ui/RoleClock.tsx';
import { RuleLink } from '@/ui/RuleLinks.tsx';
import { cueListsOf, linesOf } from './cue-lists.ts';
import { textAt } from './cues.ts';
import { clocksIn, ROLES, rollOf, STAKES, titleOfScene, type SceneText, type WrittenScene } from './scene.ts';
import './scene.css';

/** The controls that take the place of each part when a scene is edited. */
export interface Writer {
  text(part: Exclude<SceneText, 'summary' | 'aliases'> | 'opening' | 'failure'): ComponentChild;
  cues(list: ReturnType<typeof cueListsOf>[number]): ComponentChild;
  tips: ComponentChild;
  people: ComponentChild;
  roll?: ComponentChild;
}

interface Props {
  scene: WrittenScene;
  /** The heading level of its title. */
  level: 1 | 3;
  writer?: Writer;
  /** What to draw instead of the scene's empty clocks. */
  clocks?: ComponentChild;
  /** The odds, and what can be done with the scene. */
  planner?: ComponentChild;
  /** Whatever follows the scene's own parts. */
  children?: ComponentChild;
}

const EmptyClocks = ({ scene }: { scene: WrittenScene }) => (
  <div class="clocks">
    {clocksIn(scene).map(({ name, size, role }) => (
      <RoleClock name={name} role={role} clock={{ size, filled: 0 }} />
    ))}
  </div>
);

export function SceneView({ scene, level, writer, clocks, planner, children }: Props) {
  const [Title, Heading] = level === 1 ? (['h1', 'h2'] as const) : (['h3', 'h4'] as const);
  const isAttempt = scene.game === 'influence';
  const written = (part: Parameters<Writer['text']>[0], text: string) =>
    writer ? writer.text(part) : text && <bdi>{text}</bdi>;
  const paragraph: typeof written = (part, text) => (writer || text) && <p>{written(part, text)}</p>;
  const [opening, failure] = [textAt(scene.cues, { on: 'opening' }), textAt(scene.cues, { on: 'failure' })];
  const section = (heading: string, content: ComponentChild) =>
    content && (
      <section key={heading}>
        <Heading>{heading}</Heading>
        {content}
      </section>
    );

  const people = scene.people.filter(({ name, wants }) => name || wants);
  return (
    <article class={writer ? 'scene being-written' : 'scene'} data-game={scene.game}>
      <Title>{written('title', titleOfScene(scene))}</Title>
      {(writer || scene.stakes) && (
        <p class="cue-line">
          <b>{STAKES[scene.game]}</b> {written('stakes', scene.stakes)}
        </p>
      )}
      {(writer || scene.situation) && (
        <p class="cue-line">
          <b>For the GM only</b> {written('situation', scene.situation)}
        </p>
      )}
      {(writer || opening) && (
        <blockquote>
          <span class="eyebrow">Read aloud</span> {written('opening', opening)}
        </blockquote>
      )}
      {section(
        'The people',
        writer?.people ??
          (people.length > 0 &&
            people.map(({ name, part, wants }) => (
              <p>
                <b>
                  <bdi>{name}</bdi>
                  {name ? ROLES[part] && `, ${ROLES[part]}` : capitalise(ROLES[part] || 'someone')}.
                </b>{' '}
                <bdi>{wants}</bdi>
              </p>
            ))),
      )}
      {section(
        isAttempt ? 'The clock' : 'The clocks',
        <>
          {clocks ?? <EmptyClocks scene={scene} />}
          {paragraph('why', scene.why)}
          {planner}
        </>,
      )}
      {isAttempt &&
        section(
          'The roll',
          <>
            {writer?.roll}
            <ReadAloud roll={rollOf(scene)} />
            {paragraph('rollWhy', scene.rollWhy)}
          </>,
        )}
      {cueListsOf(scene).map((list) =>
        section(
          list.heading,
          writer
            ? writer.cues(list)
            : linesOf(scene, list).length > 0 &&
                linesOf(scene, list).map(({ when, text }) => (
                  <p class="cue-line">
                    <b>{when}</b> <bdi>{text}</bdi>
                  </p>
                )),
        ),
      )}
      {section(
        'In play',
        writer?.tips ??
          (scene.play.length > 0 && (
            <ul>
              {scene.play.map(({ tip, rule }) => (
                <li>
                  <bdi>{tip}</bdi> {rule && <RuleLink id={`${scene.game}/${rule}` as RuleId} />}
                </li>
              ))}
            </ul>
          )),
      )}
      {section('If the Party fails', paragraph('failure', failure))}
      {children}
    </article>
  );
}
