import { cpus } from "node:os";

const PARTS = ["rules", "odds", "advice", "treat-wounds", "rules-files", "scale", "campaign", "limits", "web", "site"];

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const part of process.argv.length > 2 ? process.argv.slice(2) : PARTS) await import(`./${part}.js`);
