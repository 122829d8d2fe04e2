import { linkVoicemail, updateVoicemailMessage, type VoicemailMessage } from '@patchbay/shared-api';
import { formatDuration } from '@patchbay/shared-api/rules';
import { Slot } from '@patchbay/shared-platform';
import { AudioPlayer, Flex, formatDateTime, Text, useAction, useReadOnly } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { MessageSummary } from '../mailbox/MessageSummary';
import { partyOf } from '../mailbox/party';
import { useTexts } from '../texts';

export function voicemailIds({ phone_line_id, id }: VoicemailMessage): {
  line_id: string;
  message_id: string;
} {
  return { line_id: phone_line_id, message_id: id };
}

/** Who called and when, and a player. Playing marks the message as read. */
export function VoicemailRow({ message }: { message: VoicemailMessage }): ReactElement {
  const t = useTexts();
  const update = useAction(updateVoicemailMessage);
  const marksRead = !useReadOnly() && message.unread;
  const { title = t('mailbox.unknown'), detail } = partyOf(message.from_name, message.from_number);
  return (
    <Flex align="center" wrap="wrap" columnGap="3" rowGap="2">
      <MessageSummary
        title={title}
        unread={message.unread}
        facts={[detail, formatDateTime(message.created_at), formatDuration(message.duration)]}
      />
      {message.from_number && (
        <Slot compact name="number.action/v1" props={{ number: message.from_number, name: title }} />
      )}
      <AudioPlayer
        name={t('voicemail.named', { caller: title })}
        source={() => linkVoicemail.mutationFn(voicemailIds(message))}
        onPlay={() => marksRead && void update.run({ ...voicemailIds(message), body: { unread: false } })}
      />
      {message.transcript && (
        <Text flexBasis="100%" color="fg.muted" overflowWrap="anywhere">
          <Text as="span" fontWeight="medium">
            {t('voicemail.transcript')}
          </Text>{' '}
          {message.transcript}
        </Text>
      )}
    </Flex>
  );
}
