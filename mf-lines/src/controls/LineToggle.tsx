import type { PhoneLine } from '@patchbay/shared-api';
import type { ReactElement } from 'react';
import type { EditorProps, LineChanges } from '../page/LineEditor';
import { Toggle, type ToggleProps } from './Toggle';

export type LineSwitch = {
  [Name in keyof LineChanges & keyof PhoneLine]: PhoneLine[Name] extends boolean ? Name : never;
}[keyof LineChanges & keyof PhoneLine];

type LineToggleProps = EditorProps & Omit<ToggleProps, 'checked' | 'onChange'> & { name: LineSwitch };

/** One of the line's own switches. */
export function LineToggle({ editor, name, ...rest }: LineToggleProps): ReactElement {
  return (
    <Toggle {...rest} checked={editor.line[name]} onChange={(on) => editor.autoSaveLine({ [name]: on })} />
  );
}
