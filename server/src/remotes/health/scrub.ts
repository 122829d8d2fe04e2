// An error's message may quote a name, a number or an address. So only words that were already in the code are kept.

const word = /[\p{L}\p{M}\p{N}_$]+/gu;

/** What browsers, React and the shell say in their errors. */
const commonWords = wordsIn(`
  Assignment Cannot Converting Error Failed Invalid It Its JSON Loading Maximum Minified No RangeError React
  ReferenceError SyntaxError The TypeError Uncaught Unexpected
  a access an and answer are argument arguments array arrive as assign at be before call can chunk circular constant
  constructor convert could current decode defined define destructure did does end entry error evaluating exceeded
  execute export failed fetch fetched file for from function has hash in infinite initialization input instance
  intermediate invalid is it iterable its js length live match message module must no not null number object of on or
  position properties property range read reading release seconds set setting size stack string structure the threw time
  to token type undefined valid value variable visit was while with zone`);

export function wordsIn(text: string): Set<string> {
  return new Set(text.match(word));
}

export function scrub(message: string, wordsOfCode: Set<string>): string {
  // A name is not the word that is spelled like it, and a number could be anyone's.
  const isKnown = (found: string): boolean =>
    commonWords.has(found) || (wordsOfCode.has(found) && !/^\d/.test(found));
  return (
    message
      // An operator reads it in a terminal, which would obey control characters.
      .replace(/\p{C}+/gu, ' ')
      .replace(/\S+@\S+|\+?\(?\d[\d ().-]{3,}\d/g, '…')
      .replace(word, (found) => (isKnown(found) ? found : '…'))
      .replace(/…(?:[\s.,'-]*…)+/g, '…')
  );
}
