import { LabelsField } from '@patchbay/shared-ui/forms';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { inForm } from '../inForm';

const meta: Meta<typeof LabelsField> = {
  title: 'Forms/LabelsField',
  component: LabelsField,
  args: { name: 'value', label: 'Labels' },
  decorators: [inForm([{ label: 'VIP', color: '#e03340' }])],
};
export default meta;

export const Usual: StoryObj<typeof LabelsField> = {};
