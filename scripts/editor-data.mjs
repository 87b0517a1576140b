// VS Code's custom data for HTML: the words come from the manifest, and each attribute's values from the types.
import { readFileSync } from 'node:fs';
import ts from 'typescript';

/** Gives the strings that a property of an element's class can be, where it is a choice of some. */
function choicesIn(entry) {
  const program = ts.createProgram([entry], { module: ts.ModuleKind.NodeNext, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)));
  return (className, property) => {
    const element = checker.getAliasedSymbol(exported.find(({ name }) => name === className));
    const type = checker.getTypeOfSymbol(checker.getDeclaredTypeOfSymbol(element).getProperty(property));
    return (type.types ?? []).filter((each) => each.isStringLiteral()).map(({ value }) => ({ name: value }));
  };
}

export function editorData() {
  const choices = choicesIn('dist/types/console/index.d.ts');
  const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
  const elements = modules.flatMap(({ declarations }) => declarations).filter(({ tagName }) => tagName);
  const tags = elements.map(({ name: className, tagName, description, attributes }) => ({
    name: tagName,
    description,
    // `lang` has no property of ours, and the editor knows it already.
    attributes: attributes
      .filter(({ fieldName }) => fieldName)
      .map(({ name, description, fieldName, type }) => ({
        name,
        description,
        // `v` is the editor's name for an attribute that takes no value.
        ...(type.text.startsWith('boolean') ? { valueSet: 'v' } : { values: choices(className, fieldName) }),
      })),
  }));
  return { version: 1.1, tags };
}
