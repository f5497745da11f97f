# What CLDR does not say of how languages write dates and times. CLDR gives the months, the weekdays and the parts of the day.
format: 1
# Patterns for what follows an hour, in any language.
clock: '[時时点點](?![間间])|시(?!간)|(?:o[''’]clock|Uhr|uur|heures?|horas|часов|часа|बजे|h)(?!\p{L})'
# A night belongs to either of its two days.
night: 'night|nacht|nuit|noche|notte|noite|ноч|early|夜|未明|凌晨|晚|밤|새벽'
# Patterns for words beside a time. `night` may be before or after midnight.
periods:
  am: '午前|今朝|朝|未明|上午|早上|早晨|今早|清晨|凌晨|오전|아침|새벽|सुबह|صباح\w*|sabah|(?:in the|this) morning|morgens|früh|du matin|de la mañana|del mattino|di mattina|da manhã|rano|утра'
  pm: '午後|夕方|今晩|下午|傍晚|오후|저녁|शाम|مساء\w*|akşam|(?:in the|this) (?:afternoon|evening)|abends|nachmittags|du soir|de l[''’]après-midi|de la tarde|di sera|del pomeriggio|da tarde|wieczorem|вечера'
  noon: '正午|昼|中午|정오|낮|noon|midday|mittags|midi'
  night: '夜|晩|晚上|晚|夜里|밤|midnight|at night|tonight|nachts|de la noche|da noite|di notte|ночи'
