import type { ReactNode } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { Link, useLocation, useMatch } from 'react-router';
import { Page } from '../ui/page.tsx';

const failedLoads = new WeakSet<Error>();
addEventListener('vite:preloadError', ({ payload }) => failedLoads.add(payload));

/**
 * Parts of the app load on first use. With no service worker, a lost signal or a new release can make that fail,
 * which would blank the page.
 */
export function CatchMissingPart({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <ErrorBoundary FallbackComponent={MissingPart} resetKeys={[useLocation().key]}>
      {children}
    </ErrorBoundary>
  );
}

function MissingPart({ error }: FallbackProps): ReactNode {
  const campaign = useMatch('/c/:id/*')?.pathnameBase;
  if (!(error instanceof Error && failedLoads.has(error))) throw error;
  return (
    <Page title="That page has not arrived">
      <p>The signal has dropped, or Warmap has been updated. Reload once you have a signal.</p>
      <button type="button" className="primary" onClick={() => location.reload()}>
        Reload
      </button>
      <Link to={campaign ?? '/'} className="button">
        Go back
      </Link>
    </Page>
  );
}
