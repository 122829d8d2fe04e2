import { SwitchedOff } from '@patchbay/shared-platform';
import type { Meta, StoryObj } from '@storybook/react-vite';

const meta: Meta<typeof SwitchedOff> = {
  title: 'Platform/SwitchedOff',
  component: SwitchedOff,
  args: { text: 'Porting is switched off.', whomToAsk: 'Ask an owner to switch it on.' },
};
export default meta;

export const Porting: StoryObj<typeof SwitchedOff> = {};
