// An error's message may quote a name, a number or an address. So only words that were already in the code are kept.

const word = /[\p{L}\p{M}\p{N}_$]+/gu;

/** What browsers, React and the shell say in their errors. */
const commonWords = wordsIn(`
  a access an and answer are argument arguments array arrive as assign at be before call can cannot chunk circular
  constant constructor convert converting could current decode defined define destructure did does end entry error
  evaluating exceeded execute export failed fetch fetched file for from function has hash in infinite initialization
  input instance intermediate invalid is it iterable its json length live loading match maximum message minified module
  must no not null number object of on or position properties property range rangeerror react read reading reference
  referenceerror release seconds set setting size stack string structure syntaxerror the threw time to token type
  typeerror uncaught undefined unexpected valid value variable visit was while with zone`);

/** In lower case. A long number is left out even if it is in the code, as it could be anyone's. */
export function wordsIn(text: string): Set<string> {
  return new Set(
    text
      .toLowerCase()
      .match(word)
      ?.filter((found) => !/\d{4}/.test(found)),
  );
}

export function scrub(message: string, wordsOfCode: Set<string>): string {
  const isKnown = (found: string): boolean => commonWords.has(found) || wordsOfCode.has(found);
  return (
    message
      // An operator reads it in a terminal, which would obey control characters.
      .replace(/\p{C}+/gu, ' ')
      .replace(/\S+@\S+|\+?\(?\d[\d ().-]{3,}\d/g, '…')
      .replace(word, (found) => (isKnown(found.toLowerCase()) ? found : '…'))
      .replace(/…(?:[\s.,'-]*…)+/g, '…')
  );
}
