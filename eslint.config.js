import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "pkg", "target", "fuzz", "test-results"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  // The loader's files are joined into classic scripts.
  { files: ["www/loader/*.js"], languageOptions: { sourceType: "script" } },
  { files: ["tests/**", "bench/**", "*.config.js"], languageOptions: { globals: globals.node } },
];
