import { lazy, Suspense, type ReactNode } from 'react';
import { useLastSeen } from './last-seen.ts';

const WhileAway = lazy(() => import('./while-away.tsx'));

/** Nothing, unless the seat is back from an absence. */
export function WelcomeBack({ connected }: { readonly connected: boolean }): ReactNode {
  const { since, caughtUp } = useLastSeen(connected);
  return (
    since !== undefined && (
      <Suspense>
        <WhileAway since={since} onClose={caughtUp} />
      </Suspense>
    )
  );
}
