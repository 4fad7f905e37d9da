import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { SPECTATOR } from '../../engine/seat.ts';
import type { Issued } from '../../server/api.ts';
import { linkTo } from '../api/keyring.ts';
import { posting } from '../api/request.ts';
import { usePosting } from '../api/use-posting.ts';
import { DropOut } from '../campaign/drop-out.tsx';
import { JoinForm } from '../campaign/join-form.tsx';
import { PlayToo } from '../campaign/play-too.tsx';
import { InviteButton, SharedLink } from '../campaign/shared-link.tsx';
import { playerName, useTable } from '../campaign/table.ts';
import { Who } from '../campaign/who.tsx';
import { Opener } from '../ui/dialog.tsx';
import { Form } from '../ui/form.tsx';
import { ShareLink } from '../ui/share-link.tsx';

export function People(): ReactNode {
  const { campaign, view, actFor } = useTable();
  const navigate = useNavigate();
  const { prompts, players, actor, viewer } = view;
  return (
    <>
      <div className="row">
        <InviteButton />
        <Opener label="Spectators’ link" title="Spectators’ link">
          {() => <SharedLink seat={SPECTATOR} replaceable />}
        </Opener>
        <PlayToo />
        {prompts.join && (
          <Opener label="Add a player" title="Add a player">
            {() => <AddPlayer />}
          </Opener>
        )}
      </div>
      {players.map(({ id, name }) => (
        <section key={id} className="card" aria-label={name}>
          <Who id={id} />
          <div className="row">
            <button
              type="button"
              aria-pressed={actor === id}
              onClick={() => {
                actFor(id);
                void navigate(`/c/${campaign}`);
              }}
            >
              Act for them
            </button>
            <Opener label="New link" title={`A new link for ${name}`}>
              {() => <Reissue player={id} />}
            </Opener>
            {actor === viewer && <DropOut player={id} label="Take out" />}
          </div>
        </section>
      ))}
    </>
  );
}

function AddPlayer(): ReactNode {
  const [issued, setIssued] = useState<Issued>();
  return issued ? (
    <IssuedLink issued={issued} />
  ) : (
    <JoinForm nameLabel="Their name" submit="Add them" onJoined={setIssued} />
  );
}

function Reissue({ player }: { readonly player: string }): ReactNode {
  const { campaign, token } = useTable();
  const [issued, setIssued] = useState<Issued>();
  const { send, ...progress } = usePosting();
  if (issued) return <IssuedLink issued={issued} />;
  return (
    <Form
      progress={progress}
      submit="Make a new link"
      onSubmit={() =>
        send(posting<Issued>(`/campaigns/${campaign}/links`, token, { seat: player }), setIssued)
      }
    >
      <p>Their old link stops working, and the chronicle says so.</p>
    </Form>
  );
}

function IssuedLink({ issued: { seat, token } }: { readonly issued: Issued }): ReactNode {
  const { campaign, view } = useTable();
  return (
    <>
      <p>Give this to {playerName(view, seat)}, and to nobody else. It is shown only once.</p>
      <ShareLink link={linkTo(campaign, token)} label="The player’s link" />
    </>
  );
}
