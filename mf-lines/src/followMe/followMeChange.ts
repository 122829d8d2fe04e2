import { updateFollowMe, type FollowMe, type PhoneLine } from '@patchbay/shared-api';
import type { EditorProps, LineEditor } from '../page/LineEditor';
import type { Change } from '../saving/useSaving';
import type { Texts } from '../texts';

export type Destination = FollowMe['destinations'][number];
export type FollowMeChanges = Partial<Omit<FollowMe, 'id' | 'created_at' | 'updated_at'>>;

export interface FollowMeProps extends EditorProps {
  followMe: FollowMe;
}

export function followMeChange(t: Texts, { ids }: LineEditor, body: FollowMeChanges): Change<PhoneLine> {
  return {
    send: () => updateFollowMe.mutationFn({ ...ids, body }),
    preview: (line) => ({ ...line, follow_me: line.follow_me && { ...line.follow_me, ...body } }),
    success: t('followMe.saved'),
  };
}
