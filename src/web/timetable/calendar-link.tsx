import { useQuery } from '@tanstack/react-query';
import { CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CalendarAddress } from '../../server/routes/calendar.ts';
import { get } from '../api/request.ts';
import { useTable } from '../campaign/table.ts';
import { Opener } from '../ui/dialog.tsx';
import { RefusalNote } from '../ui/refusal-note.tsx';
import { ShareLink } from '../ui/share-link.tsx';

export function CalendarButton(): ReactNode {
  return (
    <Opener label="My calendar" title="Your calendar">
      {() => <CalendarLink />}
    </Opener>
  );
}

function CalendarLink(): ReactNode {
  const { campaign, token } = useTable();
  const { data, error } = useQuery({
    queryKey: ['calendar', campaign, token],
    queryFn: () => get<CalendarAddress>(`/campaigns/${campaign}/calendar`, token),
  });
  return (
    <>
      <p>
        Subscribe, and your deadlines and dated battles keep themselves up to date in your calendar. This
        address shows nothing else, and nobody can play with it.
      </p>
      {data && (
        <>
          <a className="button primary" href={`webcal://${location.host}${data.path}`}>
            <CalendarPlus /> Subscribe on this device
          </a>
          <ShareLink link={location.origin + data.path} label="Your calendar’s address" />
        </>
      )}
      <RefusalNote error={error} />
    </>
  );
}
