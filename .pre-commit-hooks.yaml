- id: mteval-check
  name: mteval check
  description: Find lost placeholders, broken tags, changed numbers and missing keys in translated files.
  entry: mteval check
  language: python
  # One process, so that a source file is read once and there is one summary.
  require_serial: true
  files: |
    (?x)
      \.(po|xlf|xliff|sdlxliff|mqxliff|mxliff|tmx|xcstrings|strings|arb)$
    | (^|/)values-([a-z]{2,3}(-r[A-Z]{2})?|b\+[\w+]+)/(strings|plurals)\.xml$
    | _[a-z]{2}(_[A-Z]{2})?\.properties$
    | \.[a-z]{2}(-[A-Za-z]+)*\.resx$
    | (^|/)(_?locales?|i18n|l10n|langs?|translations?)/.*\.(json|ya?ml|ftl)$
