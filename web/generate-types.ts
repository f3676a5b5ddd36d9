// Writes src/api/generated.ts from the OpenAPI file.
import { writeFile } from "node:fs/promises";
import openapiTS, { astToString, NUMBER } from "openapi-typescript";
import ts from "typescript";

const { factory } = ts;

const types = await openapiTS(new URL("../docs/openapi.json", import.meta.url), {
  transform(schema) {
    // Any real number may be null in principle. The few that the client must expect to be say so where they are narrowed.
    if (schema.format === "double") return NUMBER;
    if (!("minItems" in schema) || !schema.minItems || !schema.items) return undefined;
    const isNumber = "type" in schema.items && /integer|number/.test(String(schema.items.type));
    if (!isNumber) return undefined;
    const tuple = factory.createTupleTypeNode(Array.from({ length: schema.minItems }, () => NUMBER));
    const fixed = factory.createTypeOperatorNode(ts.SyntaxKind.ReadonlyKeyword, tuple);
    return schema.type?.includes("null")
      ? factory.createUnionTypeNode([fixed, factory.createLiteralTypeNode(factory.createNull())])
      : fixed;
  },
});
await writeFile(new URL("src/api/generated.ts", import.meta.url), astToString(types));
