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
      // Heal up is not in the library, but the benchmarks time it from here.
      input: ["src/index.ts", "src/odds/best-care.ts"],
      treeshake: false,
      output: { preserveModules: true, preserveModulesRoot: "src" },
    },
  },
});
