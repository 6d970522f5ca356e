import { type Checker, SymbolFlags, type Type, TypeFlags } from "typescript/sync";

type Schema = Record<string, unknown>;

const PRIMITIVES = {
  string: TypeFlags.String,
  number: TypeFlags.Number,
  boolean: TypeFlags.Boolean,
  null: TypeFlags.Null,
};

/** The JSON Schema of a type, as the compiler sees it. A type that JSON cannot hold fails the build. */
export function jsonSchemaOf(checker: Checker, root: Type): Schema {
  const names = new Map<number, string>();
  const $defs: Record<string, Schema> = {};

  /** Named objects are written once, which also lets a type contain itself. */
  const refer = (type: Type): Schema => {
    if (type.id === root.id) return { $ref: "#" };
    const alias = type.getAliasTypeArguments().length === 0 ? type.getAliasSymbol() : undefined;
    if (!alias || [...names].some(([id, name]) => name === alias.name && id !== type.id)) return describe(type);
    if (!names.has(type.id)) {
      names.set(type.id, alias.name);
      $defs[alias.name] = { description: alias.getDocumentationComment(checker) || undefined, ...describe(type) };
    }
    return { $ref: `#/$defs/${alias.name}` };
  };

  const describe = (type: Type): Schema => {
    const primitive = Object.entries(PRIMITIVES).find(([, flag]) => type.flags & flag);
    if (primitive) return { type: primitive[0] };
    if (type.isLiteralType()) return { const: type.value };
    if (type.isUnionType()) {
      const members = type.getTypes().filter(({ flags }) => !(flags & TypeFlags.Undefined));
      return members.length === 1 ? refer(members[0]) : { anyOf: members.map(refer) };
    }
    if (type.isTupleType()) {
      const prefixItems = checker.getTypeArguments(type).map(refer);
      return { type: "array", prefixItems, items: false };
    }
    if (type.isTypeReference() && checker.isArrayType(type))
      return { type: "array", items: refer(checker.getTypeArguments(type)[0]) };
    if ((type.isObjectType() || type.isIntersectionType()) && type.getCallSignatures().length === 0)
      return object(type);
    throw new Error(`JSON cannot hold ${checker.typeToString(type)}.`);
  };

  const object = (type: Type): Schema => {
    const fields = type.getProperties();
    const others = type.getStringIndexType() ?? type.getNumberIndexType();
    return {
      type: "object",
      properties: Object.fromEntries(
        fields.map((field) => [
          field.name,
          {
            description: field.getDocumentationComment(checker) || undefined,
            ...refer(checker.getNonMissingTypeOfSymbol(field)),
          },
        ]),
      ),
      required: fields.filter(({ flags }) => !(flags & SymbolFlags.Optional)).map(({ name }) => name),
      additionalProperties: others && refer(others),
    };
  };

  return { ...describe(root), $defs };
}
