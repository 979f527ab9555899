import { Button } from '@/ui/Button.tsx';
import { $dialog } from '../state/dialog.ts';

export const EndTheScene = ({ kind }: { kind?: 'primary' }) => (
  <Button kind={kind} onClick={() => $dialog.set({ name: 'end' })}>
    End the scene
  </Button>
);
