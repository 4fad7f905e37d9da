import { useMutation } from '@tanstack/react-query';
import { useId, useState, type ReactNode } from 'react';
import { LIMITS } from '../../engine/limits.ts';
import type { View } from '../../engine/view.ts';
import { figure } from '../../engine/words.ts';
import type { ToldStory } from '../../server/bulletins/press.ts';
import type { Telling } from '../../server/bulletins/story-routes.ts';
import { posting } from '../api/request.ts';
import { usePosting } from '../api/use-posting.ts';
import { useDraft } from '../campaign/drafts.ts';
import { useTable } from '../campaign/table.ts';
import { DraftNote } from '../ui/draft-note.tsx';
import { Form, type Answers } from '../ui/form.tsx';
import { base64Of, shrinkPhoto } from './shrink-photo.ts';

interface Props {
  readonly battle: string;
  readonly earlier: ToldStory | undefined;
  readonly done: () => void;
}

export default function StoryForm({ battle, earlier, done }: Props): ReactNode {
  const { campaign, token, receive } = useTable();
  const { send, busy, error } = usePosting();
  const id = useId();
  const text = useDraft(`story ${battle}`, earlier?.text ?? '');
  // Undefined while the earlier photo is kept.
  const [photo, setPhoto] = useState<string | null>();
  const shrinking = useMutation({ mutationFn: shrinkPhoto, onSuccess: setPhoto, retry: false });
  const shown = photo === undefined ? earlier?.photo : photo;
  const submit = (answers: Answers): void => {
    if (shrinking.isPending) return;
    const telling: Telling = { battle, text: answers.text('text'), photo: photo && base64Of(photo) };
    send(posting<View>(`/campaigns/${campaign}/stories`, token, telling), (view) => {
      receive(view);
      text.discard();
      done();
    });
  };
  return (
    <Form progress={{ busy: busy || shrinking.isPending, error }} submit="Tell it" onSubmit={submit}>
      <DraftNote draft={text} />
      <div className="field">
        <label htmlFor={`${id}-text`}>What happened?</label>
        <textarea
          id={`${id}-text`}
          name="text"
          rows={5}
          required
          maxLength={LIMITS.storyLength}
          value={text.value}
          onChange={({ target }) => text.change(() => target.value)}
        />
        <small className="hint">
          Up to {figure(LIMITS.storyLength)} characters, for everybody who follows the campaign to read.
        </small>
      </div>
      {!shown && (
        <div className="field">
          <label htmlFor={`${id}-photo`}>A photo, if you like</label>
          <input
            id={`${id}-photo`}
            type="file"
            accept="image/*"
            onChange={({ target }) => target.files?.[0] && shrinking.mutate(target.files[0])}
          />
          {shrinking.isError ? (
            <small className="problem" role="alert">
              This browser cannot read that file as a picture. Try a JPEG or a PNG.
            </small>
          ) : (
            <small className="hint">
              It is shrunk before it is sent, and its place and date are left behind.
            </small>
          )}
        </div>
      )}
      {shown && (
        <figure className="story">
          <img src={shown} alt="Your photo" />
          <button type="button" className="quiet" onClick={() => setPhoto(null)}>
            Take the photo off
          </button>
        </figure>
      )}
    </Form>
  );
}
