import { useRef } from 'preact/hooks';
import { Button } from '@/ui/Button.tsx';
import { exportBackup } from './state/backups.ts';
import { closeDialog } from './state/dialog.ts';
import { $offered } from './state/incoming.ts';

export const ExportBackup = () => <Button onClick={exportBackup}>Export backup</Button>;

/** Any file of Parley's opens by it, whatever its `label`. */
export function ImportBackup({ label = 'Import backup' }: { label?: string }) {
  const picker = useRef<HTMLInputElement>(null);
  function pick(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    if (file) {
      closeDialog();
      $offered.set({ file });
    }
    // Picking the same file again must count as a change.
    input.value = '';
  }
  return (
    <>
      <Button onClick={() => picker.current?.click()}>{label}</Button>
      <input ref={picker} type="file" hidden onChange={(event) => pick(event.currentTarget)} />
    </>
  );
}
