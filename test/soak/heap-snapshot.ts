import { readFileSync } from "node:fs";

/** V8 goes on compiling, and noting what it has learned, long after any warm-up. Buffers are measured apart. */
const NOT_DATA = ["code", "hidden", "native", "synthetic"];

/** The size of the program's own objects, arrays, strings and closures. */
export function dataKbIn(snapshotFile) {
  const { snapshot, nodes } = JSON.parse(readFileSync(snapshotFile, "utf8"));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = ["type", "self_size"].map((field) => fields.indexOf(field));
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    if (!NOT_DATA.includes(types[type][nodes[node + type]])) bytes += nodes[node + size];
  }
  return Math.round(bytes / 1024);
}
