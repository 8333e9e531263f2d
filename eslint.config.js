import js from "@eslint/js";
import globals from "globals";

export default [
  // The programs under tests/programs are data.
  { ignores: ["**/target/", "crates/cli/tests/programs/"] },
  js.configs.recommended,
  { files: ["crates/view/templates/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["crates/view/templates/workbench/*.js"], languageOptions: { sourceType: "module" } },
  { files: ["crates/runner/harness/*.{cjs,mjs}"], languageOptions: { globals: globals.node } },
  { files: ["crates/{view,web}/tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
