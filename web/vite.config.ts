import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";

// `npm run dev` passes the API on to the `orrery serve` at this address.
const server = process.env.ORRERY_SERVER;

export default defineConfig({
  plugins: [react()],
  // A static atlas may be served from any folder.
  base: "./",
  // The server's content security policy allows no inlined fonts.
  build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 800, license: { fileName: "licenses.md" } },
  server: {
    proxy: server ? { "/api/v1": { target: server, changeOrigin: true, headers: { origin: server } } } : {},
  },
  test: {
    projects: [
      { test: { name: "unit", include: ["src/**/*.test.ts"] } },
      {
        test: {
          name: "browser",
          include: ["tests/*.test.ts"],
          fileParallelism: false,
          testTimeout: 300_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 90_000, interval: 200 } },
        },
      },
    ],
  },
});
