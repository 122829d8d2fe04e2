export const ratePaths = {
  decks: '/rates',
  deck: (id: string): string => `/rates/decks/${id}`,
  unrated: '/rates/unrated',
  margins: '/rates/margins',
};
