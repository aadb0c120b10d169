// scripts/lint-web runs this from the project's root.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, d3: "readonly" } },
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Build elements with dom.js, so that text stays text.",
        })),
      ],
    },
  },
  {
    files: ["judge/report/web/checks/*.js", "protocols/*/checks/*.mjs"],
    languageOptions: { globals: globals.node },
  },
];
