import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { lazy, StrictMode, Suspense } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter, Route, Routes } from 'react-router';
import { dropStrayCopies } from './api/copies.ts';
import { keyring, takeKeysFromAddress } from './api/keyring.ts';
import { resumeOutbox } from './api/outbox.ts';
import { isWorthRetrying } from './api/request.ts';
import { CampaignPage } from './pages/campaign-page.tsx';
import { HomePage } from './pages/home-page.tsx';
import { offerToInstall } from './signal/installing.tsx';
import { CatchMissingPart } from './signal/missing-part.tsx';
import { Loading, Notice } from './ui/page.tsx';
import { guardTaps } from './ui/tap-guard.tsx';
import { applyTheme } from './ui/theme.ts';
import '@fontsource/barlow/latin-400.css';
import '@fontsource/barlow/latin-600.css';
import '@fontsource/barlow-condensed/latin-600.css';
import './styles/index.css';

const NewCampaignPage = lazy(() => import('./pages/new-campaign-page.tsx'));

applyTheme();
takeKeysFromAddress();
addEventListener('hashchange', takeKeysFromAddress);
keyring.subscribe(dropStrayCopies);
resumeOutbox();
guardTaps();
if (isSecureContext) offerToInstall();

// The browser's idea of being offline means little on a club's own network, so requests are always tried.
const always = { retry: isWorthRetrying, networkMode: 'always' } as const;
const client = new QueryClient({ defaultOptions: { queries: always, mutations: always } });

createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    <QueryClientProvider client={client}>
      <BrowserRouter>
        <CatchMissingPart>
          <Suspense fallback={<Loading />}>
            <Routes>
              <Route path="/" element={<HomePage />} />
              <Route path="/new" element={<NewCampaignPage />} />
              <Route path="/c/:id/:tab?" element={<CampaignPage />} />
              <Route
                path="*"
                element={<Notice title="Nothing here">Check the link that you were sent.</Notice>}
              />
            </Routes>
          </Suspense>
        </CatchMissingPart>
      </BrowserRouter>
    </QueryClientProvider>
  </StrictMode>,
);
