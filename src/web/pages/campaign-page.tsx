import { useEffect, useState, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { INVITATION, roleOf } from '../../engine/seat.ts';
import type { View } from '../../engine/view.ts';
import { capitalised } from '../../engine/words.ts';
import { forgetKey, keyInUse, takeSeat, useKeyring, type Key } from '../api/keyring.ts';
import { Refused } from '../api/request.ts';
import { useLiveView } from '../api/use-live-view.ts';
import { DiceTray } from '../campaign/dice-tray.tsx';
import { DiceAsker } from '../campaign/real-dice.tsx';
import { useRulesInForce } from '../campaign/rulebook.tsx';
import { playerName, TableContext, type Table } from '../campaign/table.ts';
import { useDiceInTheAir } from '../campaign/use-dice-in-the-air.ts';
import { WarRoom } from '../campaign/war-room.tsx';
import { useScreens } from '../rule-sets.ts';
import { RulebookContext } from '../ui/clause.tsx';
import { Loading, Notice, Page } from '../ui/page.tsx';
import { RefusalNote } from '../ui/refusal-note.tsx';
import { InvitationPage } from './invitation-page.tsx';

export function CampaignPage(): ReactNode {
  const { id = '' } = useParams();
  const key = keyInUse(useKeyring(), id);
  if (!key) {
    return (
      <Notice title="You need your link">
        This browser holds no link to this campaign. Open your own, or ask the organiser for a new one.
      </Notice>
    );
  }
  // Each seat starts afresh, so that nothing of one is left on the screen for the next.
  return <Connected key={key.token} link={key} />;
}

function Connected({ link: { campaign, token } }: { readonly link: Key }): ReactNode {
  const [player, actFor] = useState<string>();
  const { view, error, connected, receive } = useLiveView(campaign, token, player);
  if (error && (!view || (error instanceof Refused && error.status === 401))) {
    return (
      <Page title="The campaign cannot be opened">
        <RefusalNote error={error} />
        {error instanceof Refused && error.status === 401 && (
          <button type="button" onClick={() => forgetKey(token)}>
            Forget this link
          </button>
        )}
      </Page>
    );
  }
  return view ? <Seated {...{ campaign, token, view, receive, actFor, connected }} /> : <Loading />;
}

function holderOf(view: View): string {
  return roleOf(view.viewer) === 'player' ? playerName(view, view.viewer) : capitalised(view.viewer);
}

function Seated({
  connected,
  ...table
}: Omit<Table, 'screens'> & { readonly connected: boolean }): ReactNode {
  const { campaign, token, view } = table;
  const screens = useScreens(view.rules);
  const { shown, roll, landed } = useDiceInTheAir(view);
  const rulebook = useRulesInForce(campaign, token, view)?.rulebook;
  const [seat, holder, campaignName] = [view.viewer, holderOf(view), view.name];
  useEffect(
    () => takeSeat({ campaign, token, seat, holder, campaignName }),
    [campaign, token, seat, holder, campaignName],
  );

  return (
    <TableContext value={{ ...table, view: shown, screens }}>
      <RulebookContext value={{ rulebook, page: `/c/${campaign}/rules` }}>
        {seat === INVITATION ? (
          <InvitationPage />
        ) : (
          <WarRoom
            connected={connected}
            tray={roll && <DiceTray key={roll.number} roll={roll} landed={landed} />}
          />
        )}
        <DiceAsker />
      </RulebookContext>
    </TableContext>
  );
}
