import { listLines, type PhoneLine } from '@patchbay/shared-api';
import { useQuery } from '@tanstack/react-query';

const voiceLines = listLines({
  mode: 'in:voice,voice_fax',
  is_shared_mailbox: 'false',
  sort: 'label',
  limit: 200,
});

/** The lines that this user can call with. A business's user has only their own. */
export function useVoiceLines(): PhoneLine[] | undefined {
  return useQuery({ ...voiceLines, staleTime: 60_000 }).data?.data;
}
