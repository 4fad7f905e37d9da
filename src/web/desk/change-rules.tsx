import { Suspense, useMemo, useState, type ReactNode } from 'react';
import type { RulesInForce } from '../../service/answers.ts';
import { FormFor } from '../campaign/commands.tsx';
import { Lines } from '../campaign/lines.tsx';
import { PackButton } from '../campaign/pack-button.tsx';
import { ReasonField } from '../campaign/reason-field.tsx';
import { useRulesInForce } from '../campaign/rulebook.tsx';
import { useSeatContext, type AnyCommand } from '../campaign/seat-context.ts';
import { usePreview } from '../campaign/use-preview.ts';
import type { EditedPack } from '../screens.ts';
import { Dialog, Opener } from '../ui/dialogs/dialog.tsx';

/** The rules editor in mid-campaign. */

/** The pack, with the numbers that the campaign now plays by as its defaults. */
function asPlayed({ pack, options }: RulesInForce): object | undefined {
  if (!pack) return undefined;
  const numbers = Object.entries((pack as { numbers?: Record<string, object> }).numbers ?? {});
  if (numbers.length === 0) return pack;
  const asSet = numbers.map(
    ([id, number]) => [id, { ...number, default: options[id] ?? undefined }] as const,
  );
  return JSON.parse(JSON.stringify({ ...pack, numbers: Object.fromEntries(asSet) })) as object;
}

function Changes({ pack, done }: { readonly pack: object; readonly done: () => void }): ReactNode {
  const command = { do: 'set-pack', pack } as const;
  const [, ...changes] = usePreview({ ...command, reason: 'To be given' } as AnyCommand)?.latest.lines ?? [];
  return (
    <FormFor
      submit="Change the rules"
      command={(answers) => ({ ...command, reason: answers.text('reason') })}
      then={done}
    >
      <p>They hold from now on. Results, and sheets that are drawn already, stay as they are.</p>
      {changes.length > 0 && (
        <div className="ruling" role="status" aria-label="What will change">
          <Lines lines={changes} />
        </div>
      )}
      <ReasonField />
    </FormFor>
  );
}

function Editor({ close }: { readonly close: () => void }): ReactNode {
  const { campaign, token, view, screens } = useSeatContext();
  const rules = useRulesInForce(campaign, token, view);
  const pack = useMemo(() => rules && asPlayed(rules), [rules]);
  if (!pack || !screens.packs) return null;
  return (
    <Suspense>
      <screens.packs.Editor pack={pack}>
        {(edited) => <Reviewing edited={edited} close={close} />}
      </screens.packs.Editor>
    </Suspense>
  );
}

function Reviewing({
  edited,
  close,
}: {
  readonly edited: EditedPack;
  readonly close: () => void;
}): ReactNode {
  const [reviewed, review] = useState<object>();
  return (
    <>
      <PackButton edited={edited} onPress={review}>
        Review the changes
      </PackButton>
      {reviewed && (
        <Dialog title="Change the rules?" onClose={() => review(undefined)}>
          <Changes
            pack={reviewed}
            done={() => {
              edited.done();
              close();
            }}
          />
        </Dialog>
      )}
    </>
  );
}

export function ChangeRules(): ReactNode {
  return (
    useSeatContext().view.prompts['set-pack'] && (
      <Opener label="Edit the rules" title="The rules" large>
        {(close) => <Editor close={close} />}
      </Opener>
    )
  );
}
