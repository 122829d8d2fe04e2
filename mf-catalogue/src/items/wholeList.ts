/** Asks for a catalogue's items in one page, to choose among. */
export const wholeList = { limit: 1000, sort: 'name' };
