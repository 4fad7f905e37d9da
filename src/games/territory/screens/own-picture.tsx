import { Suspense, type ReactNode } from 'react';
import { lazyPart } from '../../../web/offline/failures.tsx';
import { Opener } from '../../../web/ui/dialogs/dialog.tsx';
import { useView } from './seat-context.ts';

const Fitting = lazyPart(() => import('./editing/picture-form.tsx'));

export function OwnPicture(): ReactNode {
  const label = useView().club.mapPicture ? 'Change the picture' : 'Use a picture';
  return (
    <Opener label={label} title="A picture of your map" large>
      {(close) => (
        <Suspense>
          <Fitting close={close} />
        </Suspense>
      )}
    </Opener>
  );
}
