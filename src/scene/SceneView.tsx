// The one view of a scene: its page, a shared link, its sheet and, with a `writer`, the tracker's Scene.
import type { ComponentChild } from 'preact';
import type { RuleId } from '@/rules/ids.ts';
import { capitalise } from '@/rules/words.ts';
import { ReadAloud } from '@/ui/ReadAloud.tsx';
import { RoleClock } from '@/ui/RoleClock.tsx';
import { RuleLink } from '@/ui/RuleLinks.tsx';
import { CueWriter } from './CueWriter.tsx';
import { clocksIn, cueListsOf, linesOf, ROLES, rollOf, STAKES, type CueListId } from './outline.ts';
import { PROMPTS } from './prompts.ts';
import { titleOfScene, type WrittenScene } from './schema.ts';
import { Writing, type Typing } from './Writing.tsx';
import './scene.css';

export type TextId = 'title' | 'stakes' | 'situation' | 'opening' | 'why' | 'rollWhy' | 'failure';

/** How a scene is edited in place. */
export interface Writer {
  text(id: TextId): Typing;
  cue(list: CueListId, key: string): Typing;
  /** The one past the last starts a new tip. */
  tip(index: number): Typing;
  people: ComponentChild;
  roll?: ComponentChild;
}

interface Props {
  scene: WrittenScene;
  /** The heading level of its title. */
  level: 1 | 3;
  writer?: Writer;
  /** In place of the empty clocks. */
  clocks?: ComponentChild;
  /** The odds, and what can be done with the scene. */
  planner?: ComponentChild;
  /** Whatever follows the scene's own parts. */
  children?: ComponentChild;
}

export const EmptyClocks = ({ scene }: { scene: WrittenScene }) => (
  <div class="clocks">
    {clocksIn(scene).map(({ name, size, role }) => (
      <RoleClock name={name} role={role} clock={{ size, filled: 0 }} />
    ))}
  </div>
);

export function SceneView({ scene, level, writer, clocks, planner, children }: Props) {
  const [Title, Heading] = level === 1 ? (['h1', 'h2'] as const) : (['h3', 'h4'] as const);
  const isAttempt = scene.game === 'influence';
  const written = (id: TextId, label: string, text: string) =>
    writer ? (
      <Writing label={label} prompt={PROMPTS[id]} isOneLine={id === 'title'} {...writer.text(id)} />
    ) : (
      text && <bdi>{text}</bdi>
    );
  const paragraph = (id: TextId, label: string, text: string) =>
    (writer || text) && <p>{written(id, label, text)}</p>;
  const section = (heading: string, content: ComponentChild) =>
    content && (
      <section key={heading}>
        <Heading>{heading}</Heading>
        {content}
      </section>
    );

  const people = scene.people.filter(({ name, wants }) => name || wants);
  const tips = writer ? [...scene.play, { tip: '', rule: undefined }] : scene.play;
  return (
    <article class={writer ? 'scene being-written' : 'scene'} data-game={scene.game}>
      <Title>{written('title', 'Title', titleOfScene(scene))}</Title>
      {(writer || scene.stakes) && (
        <p class="cue-line">
          <b>{STAKES[scene.game]}</b> {written('stakes', STAKES[scene.game], scene.stakes)}
        </p>
      )}
      {(writer || scene.situation) && (
        <p class="cue-line">
          <b>For the GM only</b> {written('situation', 'The situation', scene.situation)}
        </p>
      )}
      {(writer || scene.opening) && (
        <blockquote>
          <span class="eyebrow">Read aloud</span> {written('opening', 'The opening', scene.opening)}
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
          {paragraph('why', 'Why these sizes', isAttempt ? scene.clock.why : scene.clocks.why)}
          {planner}
        </>,
      )}
      {isAttempt &&
        section(
          'The roll',
          <>
            {writer?.roll}
            <ReadAloud roll={rollOf(scene)} />
            {paragraph('rollWhy', 'About the roll', scene.roll.why)}
          </>,
        )}
      {cueListsOf(scene).map((list) =>
        section(
          list.heading,
          writer ? (
            <CueWriter list={list} typingAt={(key) => writer.cue(list.id, key)} />
          ) : (
            linesOf(list).length > 0 &&
              linesOf(list).map(({ when, text }) => (
                <p class="cue-line">
                  <b>{when}</b> <bdi>{text}</bdi>
                </p>
              ))
          ),
        ),
      )}
      {section(
        'In play',
        tips.length > 0 && (
          <ul>
            {tips.map(({ tip, rule }, index) => (
              <li>
                {writer ? (
                  <Writing label={`Tip ${index + 1}`} prompt={PROMPTS.tip} {...writer.tip(index)} />
                ) : (
                  <bdi>{tip}</bdi>
                )}{' '}
                {rule && <RuleLink id={`${scene.game}/${rule}` as RuleId} />}
              </li>
            ))}
          </ul>
        ),
      )}
      {section('If the Party fails', paragraph('failure', 'If the Party fails', scene.failure))}
      {children}
    </article>
  );
}
