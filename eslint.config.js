import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    files: ["{companion,tests}/**/*.js"],
    languageOptions: { ecmaVersion: 2020, globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Names must stay text.",
        })),
        ...["randomUUID", "subtle", "wakeLock", "clipboard", "serviceWorker"].map((property) => ({
          property,
          message: "Browsers offer this only over HTTPS.",
        })),
      ],
    },
  },
];
