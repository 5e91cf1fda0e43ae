import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
    exclude: ["test/browsers/**"],
    setupFiles: ["test/support/seed.ts"],
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: "100%",
    // Only a guard against hangs: speed is measured in bench/, never here.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
