import { Input, Labelled, TextArea } from '@patchbay/shared-ui/core';
import type { Meta, StoryObj } from '@storybook/react-vite';

/** Names an `Input`, a `TextArea` or a `Select` outside a form. Inside one, use the fields. */
const meta: Meta<typeof Labelled> = {
  title: 'Controls/Labelled',
  component: Labelled,
  args: { label: 'Extension', hint: 'Three to six digits.' },
};
export default meta;

export const WithAHint: StoryObj<typeof Labelled> = {
  render: (props) => <Labelled {...props}>{(control) => <Input {...control} />}</Labelled>,
};

export const Invalid: StoryObj<typeof Labelled> = {
  render: () => (
    <Labelled label="Extension" error="This extension is taken.">
      {(control) => <Input {...control} defaultValue="101" />}
    </Labelled>
  ),
};

export const SeveralLines: StoryObj<typeof Labelled> = {
  render: () => <Labelled label="Notes">{(control) => <TextArea {...control} rows={3} />}</Labelled>,
};
