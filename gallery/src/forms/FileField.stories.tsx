import { FileField, Form } from '@patchbay/shared-ui/forms';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { action } from 'storybook/actions';

const meta: Meta<typeof FileField> = {
  title: 'Forms/FileField',
  component: FileField,
  args: { name: 'value', label: 'Logo', accept: '.png' },
  decorators: [
    (Story) => (
      <Form initialValues={{ value: null }} onSubmit={async (values) => action('submit')(values)}>
        <Story />
      </Form>
    ),
  ],
};
export default meta;

export const Usual: StoryObj<typeof FileField> = {};

export const Disabled: StoryObj<typeof FileField> = { args: { disabled: true } };
