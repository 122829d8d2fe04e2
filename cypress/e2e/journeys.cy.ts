// Runs the journeys in Cypress, against a fresh demo. docs/contributing.md has the commands.
import '@testing-library/cypress/add-commands';
import { journeys } from '../journeys';
import type { Step, Target } from '../journeys/steps';

const keys = { Enter: '{enter}', Escape: '{esc}', ArrowDown: '{downArrow}', 'Control+k': '{ctrl+k}' };

function find({ within, isFirst, ...target }: Target): Cypress.Chainable<JQuery> {
  if (isFirst) return find({ within, ...target }).first();
  const scope = within ? cy.findByRole(within.role, { name: within.name }) : cy.root();
  if ('role' in target) return scope.findAllByRole(target.role, { name: target.name });
  return 'label' in target ? scope.findAllByLabelText(target.label) : scope.findAllByText(target.text);
}

function perform(step: Step) {
  switch (step.action) {
    case 'visit':
      return cy.visit(step.path);
    case 'reload':
      return cy.reload();
    case 'use a phone':
      return cy.viewport(375, 740);
    case 'see value':
      return find(step.target).should('have.value', step.value);
    case 'follow mail':
      return cy.task<string>('mailedLink', step.to).then((link) => cy.visit(link));
    case 'press':
      return cy.document().then(({ activeElement }) => cy.wrap(activeElement).type(keys[step.key]));
    case 'see disabled':
      return find(step.target).should('match', ':disabled, [aria-disabled=true]');
    case 'click':
      return find(step.target).click();
    case 'fill':
      return find(step.target).clear().type(step.value, { parseSpecialCharSequences: false });
    case 'attach':
      return find(step.target).selectFile({
        fileName: step.fileName,
        contents: Cypress.Buffer.from(step.content),
      });
    case 'choose':
      return find(step.target).select(step.option);
    case 'see':
      return find(step.target).should('be.visible');
    case 'not see':
      return find(step.target).should('not.exist');
    case 'arrive':
      return cy.location('pathname').should('match', step.path);
  }
}

for (const [name, steps] of Object.entries(journeys)) it(name, () => steps.forEach(perform));
