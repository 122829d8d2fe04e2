import { Box } from '@chakra-ui/react';
import { useRef, type ReactElement } from 'react';
import { InlineEdit, type InlineEditProps } from '../controls/InlineEdit';
import { toast } from '../overlays/toast';
import type { Edit } from './edit';
import { useEditInPlace } from './useEditInPlace';

export interface InlineFieldProps<Name extends string> extends Omit<InlineEditProps, 'value' | 'onSave'> {
  record: Record<NoInfer<Name>, string | null>;
  name: Name;
  /** Text that was emptied is sent as null. */
  onUpdate: (edit: Edit<Partial<Record<Name, string | null>>>) => Promise<unknown>;
  success: string;
}

/** A record's text, edited where it stands. */
export function InlineField<Name extends string>(props: InlineFieldProps<Name>): ReactElement {
  const { record, name, onUpdate, success, ...input } = props;
  const editInPlace = useEditInPlace();
  // The record may be refreshed during the typing, which hides the new value.
  const seen = useRef<typeof record>(undefined);

  const save = async (text: string): Promise<boolean> => {
    const changes: Partial<Record<Name, string | null>> = {};
    changes[name] = text || null;
    const edit = { record: seen.current ?? record, changes, field: { label: input.label }, send: onUpdate };
    seen.current = undefined;
    try {
      const isSaved = await editInPlace(edit);
      if (isSaved) toast.success(success);
      return isSaved;
    } catch (error) {
      toast.error(error);
      return false;
    }
  };

  return (
    <Box onChange={() => (seen.current ??= record)} onBlur={() => (seen.current = undefined)}>
      <InlineEdit {...input} value={record[name] ?? ''} onSave={save} />
    </Box>
  );
}
