import { CheckboxField, FieldGroup, Form } from '@patchbay/shared-ui/forms';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { action } from 'storybook/actions';

const meta: Meta<typeof CheckboxField> = {
  title: 'Forms/CheckboxField',
  component: CheckboxField,
  args: { name: 'value', label: 'Send a copy' },
  decorators: [
    (Story) => (
      <Form initialValues={{ value: false }} onSubmit={async (values) => action('submit')(values)}>
        <Story />
      </Form>
    ),
  ],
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
