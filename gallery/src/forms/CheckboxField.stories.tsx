import { CheckboxField, FieldGroup } from '@patchbay/shared-ui/forms';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { inForm } from '../inForm';

const meta: Meta<typeof CheckboxField> = {
  title: 'Forms/CheckboxField',
  component: CheckboxField,
  args: { name: 'value', label: 'Send a copy' },
  decorators: [inForm(false)],
};
export default meta;

export const Usual: StoryObj<typeof CheckboxField> = {};

export const Disabled: StoryObj<typeof CheckboxField> = { args: { disabled: true } };

export const InAGroup: StoryObj<typeof CheckboxField> = {
  render: (props) => (
    <FieldGroup label="Notices">
      <CheckboxField {...props} />
    </FieldGroup>
  ),
};
