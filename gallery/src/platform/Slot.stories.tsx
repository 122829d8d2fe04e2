import { Slot } from '@patchbay/shared-platform';
import type { Meta, StoryObj } from '@storybook/react-vite';

const meta: Meta = { title: 'Platform/Slot', component: Slot };
export default meta;

export const NobodyFillsIt: StoryObj = {
  render: () => <Slot required name="customer.section/v1" props={{ customerId: 'c1' }} />,
};
