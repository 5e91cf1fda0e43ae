import { defineConfig } from "vitest/config";

// These tests need three browsers, so `npm test` leaves them out.
export default defineConfig({
  test: { include: ["test/browsers/*.test.ts"], testTimeout: 300_000, hookTimeout: 120_000 },
});
