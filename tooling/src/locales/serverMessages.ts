import ts from 'typescript';

/** What is thrown at an operator or a programmer, or logged, is not translated. Nor is the API's description. */
const notForUsers = /^(Error|StartError|(.*\.)?(log|console)\.\w+|agent\.log)$/;
/** A mail's texts are written in each language, under its code. */
const otherTexts = /^(description|summary|en|es|inEnglish|inSpanish)$/;
const refusals = /^(invalid|conflict|forbidden|unauthorized|Problem)$/;
/** It may end in another system's own words. */
const sentence = /^([A-Z"+({].* .*[.?]|[A-Z].* .*: \{\d\})$/s;

/**
 * The sentences that a source file can say to a user, with `{0}`, `{1}` and so on for their values. A choice between
 * texts inside one gives a sentence for each, since another language may not make it at the same place.
 */
export function messagesIn(source: string): string[] {
  const found: string[] = [];
  const visit = (node: ts.Node): void => {
    if (isSkipped(node)) return;
    if (ts.isStringLiteralLike(node) || ts.isTemplateExpression(node))
      found.push(
        ...formsOf(node)
          .map(numbered)
          .filter((form) => (isRefusal(node) ? /^([A-Z][a-z]|A |\{).* / : sentence).test(form)),
      );
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('source.ts', source, ts.ScriptTarget.Latest, true));
  return found;
}

function isSkipped(node: ts.Node): boolean {
  if (ts.isNewExpression(node) || ts.isCallExpression(node))
    return notForUsers.test(node.expression.getText());
  if (ts.isFunctionDeclaration(node)) return otherTexts.test(node.name?.text ?? '');
  if (ts.isPropertyAssignment(node) || ts.isVariableDeclaration(node))
    return otherTexts.test(node.name.getText());
  return ts.isTaggedTemplateExpression(node);
}

/** Whether it is handed to a refusal, by itself or as a field's error. That makes it a message however it ends. */
function isRefusal({ parent }: ts.Node): boolean {
  const taker = ts.isPropertyAssignment(parent) ? parent.parent.parent : parent;
  return (
    (ts.isCallExpression(taker) || ts.isNewExpression(taker)) && refusals.test(taker.expression.getText())
  );
}

/** What a constant of the nearest block that has one of this name was given. */
function valueOf(name: ts.Identifier): ts.Expression | undefined {
  for (let scope = name.parent; scope; scope = scope.parent) {
    const declared = (ts.isBlock(scope) || ts.isSourceFile(scope) ? scope.statements : [])
      .flatMap((statement) =>
        ts.isVariableStatement(statement) ? [...statement.declarationList.declarations] : [],
      )
      .find((declaration) => declaration.name.getText() === name.text);
    if (declared) return declared.initializer;
  }
  return undefined;
}

const value = '{}';

function formsOf(node: ts.Expression): string[] {
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isConditionalExpression(node)) return [...new Set([node.whenTrue, node.whenFalse].flatMap(formsOf))];
  const constant = ts.isIdentifier(node) && valueOf(node);
  if (constant) return formsOf(constant);
  if (!ts.isTemplateExpression(node)) return [value];
  return node.templateSpans.reduce(
    (forms, { expression, literal }) =>
      forms.flatMap((form) => formsOf(expression).map((inner) => form + inner + literal.text)),
    [node.head.text],
  );
}

function numbered(form: string): string {
  let count = 0;
  return form.replaceAll(value, () => `{${count++}}`);
}
