import js from "@eslint/js";
import globals from "globals";

const AS_MARKUP = "Text enters a page as text: build elements with lib/dom.js.";

export default [
  { ignores: ["**/*", "!boggle/", "!boggle/web/", "!boggle/web/static/**"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-implied-eval": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: AS_MARKUP,
        })),
      ],
      "no-sequences": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
