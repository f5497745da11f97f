format: 1
rules:
  - {name: numbers, question: 'Are the numbers kept?', builtin: numbers}
  - {name: glossary, question: 'Are the terms of the glossary used?', builtin: glossary}
