import { reloadToUpdate } from '@/offline/client/update.ts';
import { Button } from '@/ui/Button.tsx';
import { Problems } from '@/ui/Problems.tsx';
import { NEWER } from '../storage/envelope.ts';

export const ReloadToUpdate = () => (
  <Button kind="primary" onClick={reloadToUpdate}>
    Reload to update
  </Button>
);

/** Why a link or a file could not be read, and the way out if it is from a newer version. */
export const Unreadable = ({ problems }: { problems: string[] }) => (
  <>
    <div role="alert">
      <Problems problems={problems} />
    </div>
    {problems.includes(NEWER) && <ReloadToUpdate />}
  </>
);
