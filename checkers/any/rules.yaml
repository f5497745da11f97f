# Rules for any language pair. docs/rules.md explains the keys.
format: 1
rules:
  - name: glossary
    grammar_item: glossary terms
    category: terminology
    question:
      en: Are the terms of the glossary used?
      ja: 用語集の訳語を使っていますか
      zh: 是否使用了术语表中的译法？
    names: [glossary, terminology, termbase, 用語集, 术语, 術語]
    builtin: glossary
