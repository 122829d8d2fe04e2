import { StaffLink, Writes } from '@patchbay/shared-platform';
import { Button } from '@patchbay/shared-ui/core';
import type { Meta, StoryObj } from '@storybook/react-vite';

const meta: Meta<typeof Writes> = {
  title: 'Platform/Writes',
  component: Writes,
  subcomponents: { StaffLink },
  args: { needs: 'customers.delete' },
};
export default meta;

export const ControlWithAPermission: StoryObj<typeof Writes> = {
  render: (args) => (
    <Writes {...args}>
      <Button writes>Delete</Button>
    </Writes>
  ),
};

export const LinkForStaff: StoryObj<typeof Writes> = {
  render: () => <StaffLink to="/customers">Lakeside Dental</StaffLink>,
};
