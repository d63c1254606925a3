import js from "@eslint/js";
import typescript from "typescript-eslint";

export default typescript.config(js.configs.recommended, {
  files: ["src/**/*.ts"],
  extends: [typescript.configs.recommendedTypeChecked],
  languageOptions: { parserOptions: { projectService: true } },
  rules: {
    "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    // Lit binds the event listeners of a template to their element.
    "@typescript-eslint/unbound-method": "off",
    // Words from a model, a file or a link must stay text, so nothing parses markup.
    "no-restricted-imports": [
      "error",
      { patterns: ["lit/directives/unsafe-*", "lit/static-html*"] },
    ],
    "no-restricted-syntax": [
      "error",
      {
        selector:
          "Identifier[name=/^(innerHTML|outerHTML|insertAdjacentHTML|setHTMLUnsafe|createContextualFragment|DOMParser|srcdoc)$/]",
        message: "Build elements, and give them text.",
      },
    ],
  },
});
