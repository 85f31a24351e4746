import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";

const ADDON = "src/lexweave/addon/extension";
/** What common.js declares for the scripts that are loaded after it. */
const COMMON = Object.fromEntries(
  ["Failure", "say", "element", "button", "labelsOf", "ask"].map((name) => [name, "readonly"]),
);

export default defineConfig(
  globalIgnores([".venv*/", "build/", "dist/", "**/vendor/"]),
  {
    files: ["**/*.js"],
    extends: [js.configs.recommended],
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["src/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: [`${ADDON}/**/*.js`], languageOptions: { globals: globals.webextensions } },
  { files: [`${ADDON}/common.js`, `${ADDON}/content/*.js`], languageOptions: { sourceType: "script" } },
  { files: [`${ADDON}/{content,options}/*.js`], languageOptions: { globals: COMMON } },
);
