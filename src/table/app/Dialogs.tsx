import { useStore } from '@nanostores/preact';
import { OnDemand, preload } from '@/ui/OnDemand.tsx';
import { useLayoutEffect } from 'preact/hooks';
import { $dialog, $pendingTime } from '../state/dialog.ts';
import { $offered } from '../state/incoming.ts';
import { preloadScene } from '../scene/Scene.tsx';
import type { DialogProps } from './ChosenDialog.tsx';
import './dialogs.css';

const loadChosen = () => import('./ChosenDialog.tsx');
const loadIncoming = () => import('../backups/IncomingDialog.tsx');

function preloadAll() {
  preload(loadChosen);
  preloadScene();
}

export function Dialogs(props: DialogProps) {
  const [dialog, time, offered] = [useStore($dialog), useStore($pendingTime), useStore($offered)];
  useLayoutEffect(() => addEventListener('pointerdown', preloadAll, { once: true }), []);
  return (
    <div class="dialogs">
      {dialog && (
        <OnDemand load={loadChosen}>
          {({ ChosenDialog }) => <ChosenDialog dialog={dialog} {...props} />}
        </OnDemand>
      )}
      {time && (
        <OnDemand load={loadChosen}>
          {({ LapseDialog }) => <LapseDialog campaign={props.campaign} time={time} />}
        </OnDemand>
      )}
      {offered && (
        <OnDemand load={loadIncoming}>
          {({ IncomingDialog }) => <IncomingDialog offered={offered} />}
        </OnDemand>
      )}
    </div>
  );
}
