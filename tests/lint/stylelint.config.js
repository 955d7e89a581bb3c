export default {
  extends: "stylelint-config-standard",
  rules: {
    "import-notation": "string",
    // Safari reads ranges in media queries only from 16.4, and some properties only with a prefix.
    "media-feature-range-notation": "prefix",
    "property-no-vendor-prefix": null,
    // Styles are grouped by the part that they draw, not by specificity.
    "no-descending-specificity": null,
  },
};
