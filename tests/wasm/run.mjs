// Usage: node run.mjs wasm.wasm
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
const names = instance.exports.check_every_node();
if (names < 50_000) throw new Error(`only ${names} names were tried`);
console.log(`wasm32: ${names} names agree with the oracle`);
