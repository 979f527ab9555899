import { useStore } from '@nanostores/preact';
import { $awake, keepAwake } from './wake-lock.ts';
import { Toggle } from '../controls/Toggle.tsx';

function likelyCause() {
  if (!isSecureContext) return 'It needs HTTPS.';
  // Only an app on an iPhone's or iPad's Home Screen is `standalone`.
  if ((navigator as { standalone?: boolean }).standalone)
    return 'A Home Screen app needs iOS 18.4 or later, with Low Power Mode off. Or set Auto-Lock to Never.';
  return 'wakeLock' in navigator ? 'Battery saving may block it.' : 'It has no way to.';
}

export function KeepAwake() {
  const awake = useStore($awake);
  return (
    <div>
      <Toggle checked={awake === 'on'} onToggle={keepAwake}>
        Keep this screen awake
      </Toggle>
      {awake === 'refused' && (
        <p class="problem" role="alert">
          This browser would not keep the screen awake. {likelyCause()}
        </p>
      )}
    </div>
  );
}
