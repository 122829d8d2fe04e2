import { ForCustomer } from '@patchbay/shared-platform';
import { Text } from '@patchbay/shared-ui/core';
import type { Meta, StoryObj } from '@storybook/react-vite';

const meta: Meta = { title: 'Platform/ForCustomer', component: ForCustomer };
export default meta;

export const WhileViewingOne: StoryObj = {
  render: () => (
    <ForCustomer title="Reports">{(customerId) => <Text>The reports of {customerId}</Text>}</ForCustomer>
  ),
};
