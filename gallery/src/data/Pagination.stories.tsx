import { Pagination } from '@patchbay/shared-ui/data';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';

const meta: Meta = { title: 'Data/Pagination', component: Pagination };
export default meta;

export const Working: StoryObj = {
  render: function WorkingStory() {
    const [paging, setPaging] = useState({ page: 2, limit: 20 });
    return <Pagination {...paging} total={134} onChange={setPaging} />;
  },
};
