format: 1
rules:
  - {name: passive, question: 'Is it a passive?', pattern: '被(?![子告])'}
