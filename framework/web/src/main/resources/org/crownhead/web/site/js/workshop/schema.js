// Answers questions about a part of a JSON Schema, as far as those of rule files need.

/** Returns a schema with every $ref replaced by what it names, and nested alternatives in one list. */
export function expand(node, root = node) {
  if (typeof node !== "object") {
    return node;
  }
  if (Array.isArray(node)) {
    return node.map((item) => expand(item, root));
  }
  const { $ref, $defs: _, ...rest } = node;
  const expanded = {
    ...($ref && expand(root.$defs[$ref.split("/").at(-1)], root)),
    ...Object.fromEntries(Object.entries(rest).map(([key, value]) => [key, expand(value, root)])),
  };
  return expanded.anyOf ? { ...expanded, anyOf: expanded.anyOf.flatMap((each) => each.anyOf ?? each) } : expanded;
}

export function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Returns whether a value is of a schema's kind, even if it is not valid. */
export function fits(schema, value) {
  if ("const" in schema || schema.enum) {
    return (schema.enum ?? [schema.const]).includes(value);
  }
  if (schema.anyOf) {
    return schema.anyOf.some((each) => fits(each, value));
  }
  const kind = Array.isArray(value) ? "array" : isObject(value) ? "object" : typeof value;
  return kind === schema.type.replace("integer", "number");
}

/** Returns a value to begin with. */
export function example(schema) {
  if ("const" in schema) {
    return schema.const;
  }
  if (schema.anyOf) {
    return example(schema.anyOf[0]);
  }
  const required = (schema.required ?? []).map((key) => [key, example(schema.properties[key])]);
  const byType = {
    boolean: false,
    integer: schema.minimum,
    string: "",
    array: [],
    object: Object.fromEntries(required),
  };
  return schema.enum?.[0] ?? byType[schema.type];
}

/** Names one of several alternatives. */
export function describe(schema, all) {
  if ("const" in schema || schema.enum) {
    return schema.const === false ? "none" : schema.enum.join(", ").replace("*", "any");
  }
  if (schema.type === "object") {
    return schema.properties.white ? "for each side" : "in detail";
  }
  const byType = {
    integer: "a number",
    array: "a list",
    string: schema.pattern === "^[A-Za-z]$" ? "a letter" : "by name",
  };
  return all.some((other) => other.properties?.white) ? "for both sides" : byType[schema.type];
}

/** Turns a key such as doubleStep into words. */
export function inWords(key) {
  return key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}
