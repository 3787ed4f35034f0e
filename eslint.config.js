import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    // Chromium 96 knows all of ES2021. Undefined names are left to tsc, which knows the engine's globals.
    files: ["assets/web/*.js"],
    languageOptions: { ecmaVersion: 2021, sourceType: "script" },
    rules: { "no-undef": "off" },
  },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  { files: ["scripts/speed/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  // Parts of these run inside the page.
  { files: ["tests/browser/*.mjs", "scripts/{pictures,speed}.mjs", "scripts/speed/*.mjs"], languageOptions: { globals: globals.browser } },
];
