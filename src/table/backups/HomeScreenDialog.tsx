import { ExportBackup } from './ExportBackup.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { closeDialog } from '../state/dialog.ts';
import './backups.css';

export const HomeScreenDialog = () => (
  <Dialog title="Move to the Home Screen" onClose={closeDialog}>
    <p>Safari leaves a Home Screen app’s saves alone. The app starts empty, so take your campaigns along.</p>
    <ol class="steps">
      <li>
        <p>Save a backup to Files.</p>
        <ExportBackup />
      </li>
      <li>
        Tap Safari’s <b>Share</b> button, then <b>Add to Home Screen</b>.
      </li>
      <li>
        Open Parley from the Home Screen, and go to <b>Table</b>.
      </li>
      <li>
        Tap <b>Import backup</b>, and pick the file. Play there from then on.
      </li>
    </ol>
  </Dialog>
);
