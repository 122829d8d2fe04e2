import { getLine, type InputOf, type PhoneLine } from '@patchbay/shared-api';
import { useEditInPlace } from '@patchbay/shared-ui/core';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { polling } from '../line/polling';
import { useSaving } from '../saving/useSaving';
import { useTexts } from '../texts';
import { lineEditor, type LineEditor } from './LineEditor';

type Embeds = NonNullable<InputOf<typeof getLine>['embed']>;

/** Reads a line with the settings of its calls, and whatever else is asked for. */
export function useLine(
  id: string,
  alsoEmbed: Embeds = [],
): { query: UseQueryResult<PhoneLine>; edit: (line: PhoneLine) => LineEditor } {
  const t = useTexts();
  const options = getLine({
    line_id: id,
    embed: [...alsoEmbed, 'voicemail', 'call_forwarding', 'follow_me', 'speed_dial'],
  });
  const query = useQuery({ ...options, ...polling });
  const saving = useSaving<PhoneLine>(options.queryKey);
  const editInPlace = useEditInPlace();
  return { query, edit: (line) => lineEditor(t, line, saving, editInPlace) };
}
