import { updateFollowMe, type FollowMe, type InputOf, type PhoneLine } from '@patchbay/shared-api';
import type { InPlaceField } from '@patchbay/shared-ui/core';
import type { EditorProps, LineEditor } from '../page/LineEditor';
import type { Change } from '../saving/useSaving';
import type { Texts } from '../texts';

export type Destination = FollowMe['destinations'][number];
export type FollowMeChanges = Partial<Omit<FollowMe, 'id' | 'created_at' | 'updated_at'>>;
type Typed = InputOf<typeof updateFollowMe>['body'];

export interface FollowMeProps extends EditorProps {
  followMe: FollowMe;
}

export function sendFollowMe({ ids }: LineEditor, body: Typed): Promise<FollowMe> {
  return updateFollowMe.mutationFn({ ...ids, body });
}

/** For a form. It has no preview: one that was refused could take the form away, and its message with it. */
export function saveFollowMe(t: Texts, editor: LineEditor, body: Typed): Promise<FollowMe> {
  return editor.save({ send: () => sendFollowMe(editor, body), success: t('followMe.saved') });
}

/** For a control that saves at once. One that is more than a switch gives its `field`. */
export function followMeChange(
  t: Texts,
  { editor, followMe }: FollowMeProps,
  changes: FollowMeChanges,
  field?: InPlaceField,
): Change<PhoneLine> {
  const send = (body: FollowMeChanges): Promise<FollowMe> => sendFollowMe(editor, body);
  return {
    send: () =>
      field
        ? editor.editInPlace<FollowMe, FollowMeChanges>({ record: followMe, changes, field, send })
        : send(changes),
    preview: (line) => ({ ...line, follow_me: line.follow_me && { ...line.follow_me, ...changes } }),
    success: t('followMe.saved'),
  };
}
