import { FileButton } from '@/ui/FileButton.tsx';
import { closeDialog } from '../state/dialog.ts';
import { $offered } from '../state/incoming.ts';

function offer(file: File) {
  closeDialog();
  $offered.set({ file });
}

export const ImportBackup = () => <FileButton onFile={offer}>Import backup</FileButton>;
