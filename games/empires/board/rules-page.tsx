import type { RulesPage } from 'parlour/board';
import { Fragment, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { colourOf } from './colours.ts';
import { globeOf } from './globes.ts';
import { Icon, type IconName } from './icons.tsx';
import './rules-page.css';

/** Each has a title and a text, whose lines are paragraphs. */
const topics: Record<string, IconName> = {
  goal: 'standings',
  start: 'home',
  economy: 'factories',
  fleets: 'ships',
  battles: 'turrets',
  fog: 'map',
  research: 'research',
  allies: 'allies',
  away: 'standing',
  controls: 'list',
};

function Globe({ id, label, seat }: { id: number; label: string; seat: number | null }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current?.getContext('2d')?.drawImage(globeOf(id), 0, 0, 96, 96), [id]);
  return (
    <span style={{ '--empire': colourOf(seat) }}>
      <canvas ref={canvas} width={96} height={96} />
      <b>{label}</b>
    </span>
  );
}

export function Rules({ t, tuning }: RulesPage): VNode {
  return (
    <>
      <figure class="empires empires-sample">
        <div aria-hidden="true">
          <Globe id={0} label="20 ▴3" seat={0} />
          <Icon name="ships" />
          <Globe id={1} label="6" seat={null} />
          <Globe id={2} label="14" seat={1} />
        </div>
        <figcaption>{t('rules.legend')}</figcaption>
      </figure>
      {Object.entries(topics).map(([topic, icon]) => (
        <Fragment key={topic}>
          <h3 class="empires-topic">
            <Icon name={icon} />
            {t(`rules.${topic}Title`)}
          </h3>
          {t(`rules.${topic}`, tuning)
            .split('\n')
            .map((paragraph) => (
              <p key={paragraph}>{paragraph}</p>
            ))}
        </Fragment>
      ))}
    </>
  );
}
