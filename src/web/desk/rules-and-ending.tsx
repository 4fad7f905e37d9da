import { useState, type ReactNode } from 'react';
import { CommandDialog, CommandForm } from '../campaign/commands.tsx';
import { OptionsFields, useRuleSets } from '../campaign/options-form.tsx';
import { useRulesInForce } from '../campaign/rulebook.tsx';
import { useTable } from '../campaign/table.ts';
import type { Options } from '../screens.ts';
import { Opener } from '../ui/dialog.tsx';

export function RulesAndEnding(): ReactNode {
  const { prompts, winners } = useTable().view;
  if (winners.length > 0) return <p className="hint">The campaign is over.</p>;
  return (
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
