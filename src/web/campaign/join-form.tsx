import type { ReactNode } from 'react';
import { LIMITS } from '../../engine/limits.ts';
import type { Issued } from '../../server/api.ts';
import { posting } from '../api/request.ts';
import { usePosting } from '../api/use-posting.ts';
import { Field, Form } from '../ui/form.tsx';
import { useTable } from './table.ts';

interface Props {
  readonly nameLabel: string;
  readonly submit: string;
  readonly onJoined: (issued: Issued) => void;
}

export function JoinForm({ nameLabel, submit, onJoined }: Props): ReactNode {
  const { campaign, token, screens } = useTable();
  const { send, ...progress } = usePosting();
  return (
    <Form
      progress={progress}
      submit={submit}
      onSubmit={(answers) =>
        send(posting<Issued>(`/campaigns/${campaign}/players`, token, answers.byName), onJoined)
      }
    >
      <Field
        label={nameLabel}
        name="name"
        required
        maxLength={LIMITS.nameLength}
        hint="As the club knows it."
      />
      <screens.JoinFields />
    </Form>
  );
}
