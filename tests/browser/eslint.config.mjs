import js from "@eslint/js";

// tsc knows the browser's globals, and finds any name that is undefined.
export default [js.configs.recommended, { rules: { "no-undef": "off" } }];
