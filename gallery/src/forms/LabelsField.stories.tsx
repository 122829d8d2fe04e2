import { Form, LabelsField } from '@patchbay/shared-ui/forms';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { action } from 'storybook/actions';

const meta: Meta<typeof LabelsField> = {
  title: 'Forms/LabelsField',
  component: LabelsField,
  args: { name: 'value', label: 'Labels' },
  decorators: [
    (Story) => (
      <Form
        initialValues={{ value: [{ label: 'VIP', color: '#e03340' }] }}
        onSubmit={async (values) => action('submit')(values)}
      >
        <Story />
      </Form>
    ),
  ],
};
export default meta;

export const Usual: StoryObj<typeof LabelsField> = {};
