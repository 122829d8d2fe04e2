require('@testing-library/jest-dom');
const { configure } = require('@testing-library/react');

// A busy machine can take longer than the default second to render a screen.
configure({ asyncUtilTimeout: 10_000 });

// jsdom has no layout, so nothing ever resizes or scrolls.
globalThis.ResizeObserver = class {
  observe() {}
  unobserve() {}
  disconnect() {}
};
globalThis.scrollTo = () => {};
globalThis.Element.prototype.scrollTo = () => {};
globalThis.Element.prototype.scrollIntoView = () => {};
// A focus trap passes over whatever has no box.
globalThis.Element.prototype.getClientRects = () => [{}];
globalThis.matchMedia = () => ({ matches: false, addEventListener() {}, removeEventListener() {} });

// Its files can be read only through a FileReader.
globalThis.Blob.prototype.arrayBuffer = function () {
  const reader = new globalThis.FileReader();
  reader.readAsArrayBuffer(this);
  return new Promise((resolve) => (reader.onload = () => resolve(reader.result)));
};

// Chakra's state machines update on timers of their own, which no test can wrap in act(), and React would warn
// of each. Testing Library's queries wait for them all the same.
beforeAll(() => {
  globalThis.IS_REACT_ACT_ENVIRONMENT = false;
});
