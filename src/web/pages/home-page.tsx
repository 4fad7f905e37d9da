import { useQuery } from '@tanstack/react-query';
import { ChevronRight, FileUp, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { ORGANISER } from '../../engine/seat.ts';
import type { Hosted, Issued } from '../../server/api.ts';
import { takeSeat, useKeyring } from '../api/keyring.ts';
import { get, posting } from '../api/request.ts';
import { usePosting } from '../api/use-posting.ts';
import { Opener } from '../ui/dialog.tsx';
import { Form } from '../ui/form.tsx';
import { Page } from '../ui/page.tsx';
import { RefusalNote } from '../ui/refusal-note.tsx';

export function HomePage(): ReactNode {
  const { host, keys } = useKeyring();
  const known = keys.filter(({ campaignName }) => campaignName !== undefined);
  return (
    <Page title="The referee for your map campaign">
      <p className="lead">
        Fight on the table. Warmap keeps the map, knows the rules, rolls the dice and tells everybody what to
        do next.
      </p>
      {host !== undefined && <Hosting host={host} />}
      {known.length > 0 && <h2>Your campaigns</h2>}
      {known.map((key) => (
        <Link key={key.token} to={`/c/${key.campaign}`} className="card entry" onClick={() => takeSeat(key)}>
          <span>
            <b>{key.campaignName}</b>
            <small className="hint">{key.holder}</small>
          </span>
          <ChevronRight />
        </Link>
      ))}
      {host === undefined && (
        <p className="hint">
          To play, open the invitation that your organiser sends. To make a campaign, open the host’s link,
          which Warmap prints when it starts.
        </p>
      )}
    </Page>
  );
}

function Hosting({ host }: { readonly host: string }): ReactNode {
  const { keys } = useKeyring();
  const { data = [], error } = useQuery({
    queryKey: ['hosted', host],
    queryFn: () => get<Hosted[]>('/campaigns', host),
  });
  const others = data.filter(({ id }) => !keys.some((key) => key.campaign === id && key.seat === ORGANISER));
  if (error) return <RefusalNote error={error} />;
  return (
    <>
      <Link to="/new" className="button primary">
        <Plus /> Start a campaign
      </Link>
      <Link to="/new?from=export" className="button">
        <FileUp /> Import a campaign
      </Link>
      {others.length > 0 && <h2>Also on this server</h2>}
      {others.map((campaign) => (
        <div key={campaign.id} className="card entry">
          <b>{campaign.name}</b>
          <Opener label="Take over" title={`Organise ${campaign.name} from here?`}>
            {() => <TakeOver host={host} campaign={campaign.id} />}
          </Opener>
        </div>
      ))}
    </>
  );
}

function TakeOver({ host, campaign }: { readonly host: string; readonly campaign: string }): ReactNode {
  const { send, ...progress } = usePosting();
  const navigate = useNavigate();
  return (
    <Form
      progress={progress}
      submit="Make a new organiser’s link"
      onSubmit={() =>
        send(posting<Issued>(`/campaigns/${campaign}/organiser-link`, host, {}), ({ token }) => {
          takeSeat({ campaign, token });
          void navigate(`/c/${campaign}`);
        })
      }
    >
      <p>
        This is for an organiser who has lost their link. The old one stops working, and the chronicle says
        so.
      </p>
    </Form>
  );
}
