import { Suspense, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { LIMITS } from '../../engine/limits.ts';
import { INVITATION, SPECTATOR } from '../../engine/seat.ts';
import type { Founded, RuleSetOnOffer } from '../../server/api.ts';
import { keepToShare, takeSeat, useKeyring } from '../api/keyring.ts';
import { posting } from '../api/request.ts';
import { usePosting } from '../api/use-posting.ts';
import { OptionsFields, useRuleSets } from '../campaign/options-form.tsx';
import { useScreens } from '../rule-sets.ts';
import type { Options, OptionsProps } from '../screens.ts';
import { RulebookContext } from '../ui/clause.tsx';
import { Choice, Choices, Field, Form } from '../ui/form.tsx';
import { Loading, Notice, Page } from '../ui/page.tsx';

export function NewCampaignPage(): ReactNode {
  const { host } = useKeyring();
  const { data: ruleSets, error } = useRuleSets();
  if (host === undefined)
    return (
      <Notice title="Start a campaign">Open the host’s link first. Warmap prints it when it starts.</Notice>
    );
  if (error)
    return <Notice title="Start a campaign">Warmap cannot be reached. Reload the page to try again.</Notice>;
  return ruleSets?.[0] ? <NewCampaign host={host} ruleSets={ruleSets} first={ruleSets[0]} /> : <Loading />;
}

interface Props {
  readonly host: string;
  readonly ruleSets: readonly RuleSetOnOffer[];
  readonly first: RuleSetOnOffer;
}

function NewCampaign({ host, ruleSets, first }: Props): ReactNode {
  const [{ rules, options }, choose] = useState<{ rules: RuleSetOnOffer; options: Options }>({
    rules: first,
    options: first.options,
  });
  const { send, ...progress } = usePosting();
  const navigate = useNavigate();

  const open = ({ id, tokens }: Founded): void => {
    keepToShare(id, INVITATION, tokens.invitation);
    keepToShare(id, SPECTATOR, tokens.spectator);
    takeSeat({ campaign: id, token: tokens.organiser });
    void navigate(`/c/${id}`, { replace: true });
  };

  return (
    <RulebookContext value={{ rulebook: rules.rulebook }}>
      <Page title="Start a campaign">
        <Form
          progress={progress}
          submit="Create the campaign"
          onSubmit={(answers) =>
            send(
              posting<Founded>('/campaigns', host, { name: answers.text('name'), rules: rules.id, options }),
              open,
            )
          }
        >
          <Field label="Campaign name" name="name" required maxLength={LIMITS.nameLength} />
          <Choices legend="Rules">
            {ruleSets.map((one) => (
              <Choice
                key={one.id}
                name="rules"
                hint={one.summary}
                checked={one === rules}
                onChange={() => choose({ rules: one, options: one.options })}
              >
                {one.name}
              </Choice>
            ))}
          </Choices>
          <h2>House numbers</h2>
          <p className="hint">
            The printed numbers are filled in. Change any that your club plays differently.
          </p>
          <Suspense>
            <HouseNumbers
              key={rules.id}
              rules={rules}
              options={options}
              onChange={(changed) => choose({ rules, options: changed })}
            />
          </Suspense>
        </Form>
      </Page>
    </RulebookContext>
  );
}

function HouseNumbers(props: OptionsProps & { readonly rules: RuleSetOnOffer }): ReactNode {
  return <OptionsFields screens={useScreens(props.rules.id)} {...props} />;
}
