import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { SPECTATOR } from '../../engine/seat.ts';
import type { Issued } from '../../server/api.ts';
import { linkTo, takeSeat } from '../api/keyring.ts';
import { posting } from '../api/request.ts';
import { usePosting } from '../api/use-posting.ts';
import type { Options } from '../screens.ts';
import { Prose } from '../ui/clause.tsx';
import { Opener } from '../ui/dialog.tsx';
import { Form } from '../ui/form.tsx';
import { ShareLink } from '../ui/share-link.tsx';
import { CommandDialog, CommandForm } from './commands.tsx';
import { JoinForm } from './join-form.tsx';
import { OptionsFields, useRuleSets } from './options-form.tsx';
import { useRulesInForce } from './rulebook.tsx';
import { InviteButton, SharedLink } from './shared-link.tsx';
import { playerName, useTable } from './table.ts';
import { Who } from './who.tsx';

export function OrganiserDesk(): ReactNode {
  const { campaign, view, actFor } = useTable();
  const navigate = useNavigate();
  const { prompts, players, actor, viewer } = view;
  return (
    <>
      <h3>People</h3>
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
      {(prompts['set-options'] ?? prompts['end-campaign']) && <h3>The campaign</h3>}
      <div className="row">
        {prompts['set-options'] && (
          <Opener label="Change the numbers" title="Change the numbers" large>
            {(close) => <ChangeOptions then={close} />}
          </Opener>
        )}
        {prompts['end-campaign'] && (
          <CommandDialog
            label="End the campaign"
            title="End the campaign?"
            submit="End it now"
            danger
            command={() => ({ do: 'end-campaign' })}
          >
            <p>The winner is named at once, by the rulebook. This cannot be taken back.</p>
          </CommandDialog>
        )}
      </div>
    </>
  );
}

/** The organiser is usually a player too. */
export function PlayToo(): ReactNode {
  const { campaign, view } = useTable();
  if (!view.prompts.join) return null;
  return (
    <Opener label="Play too" title="Join as a player">
      {() => (
        <>
          <p>
            You get a player’s seat in this browser, and can switch between the two at the top of the page.
          </p>
          <JoinForm
            nameLabel="Your name"
            submit="Join"
            onJoined={({ token }) => takeSeat({ campaign, token })}
          />
        </>
      )}
    </Opener>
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

export function DropOut({ player, label }: { readonly player: string; readonly label: string }): ReactNode {
  const { view, screens } = useTable();
  const { choices = [] } = (view.prompts['drop-out'] ?? {}) as { choices?: readonly { player: string }[] };
  if (!choices.some((choice) => choice.player === player)) return null;
  return (
    <CommandDialog
      label={label}
      title={`${playerName(view, player)} drops out?`}
      submit="Drop out"
      danger
      command={() => ({ do: 'drop-out', player })}
    >
      <p>
        <Prose>{screens.leaving}</Prose>
      </p>
    </CommandDialog>
  );
}

function ChangeOptions({ then }: { readonly then: () => void }): ReactNode {
  const { campaign, token, view, screens } = useTable();
  const rules = useRuleSets().data?.find(({ id }) => id === view.rules);
  const inForce = useRulesInForce(campaign, token, view)?.options;
  const [changed, setChanged] = useState<Options>();
  const options = changed ?? inForce;
  if (!rules || !options) return null;
  return (
    <CommandForm submit="Save the numbers" command={() => ({ do: 'set-options', options })} then={then}>
      <OptionsFields rules={rules} screens={screens} options={options} onChange={setChanged} />
    </CommandForm>
  );
}
