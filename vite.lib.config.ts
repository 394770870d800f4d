import { defineConfig } from "vite";

// One file for each of the source's. tsc writes only their types, since it cannot take in a rules file.
export default defineConfig({
  logLevel: "warn",
  build: {
    ssr: true,
    outDir: "dist/lib",
    emptyOutDir: false,
    target: "node20",
    rolldownOptions: {
      input: "src/index.ts",
      treeshake: false,
      output: { preserveModules: true, preserveModulesRoot: "src" },
    },
  },
});
