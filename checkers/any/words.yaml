# Words that the rules `untranslated` and `repetition` need to know. A language that is not listed is given more benefit of the doubt.
#   function: words that show a stretch to be a piece of a sentence, and not a name or a command
#   labels:   words of a user interface that no language keeps as they are
#   doubled:  words that may rightly stand twice in a row. A language without this key may double any word
format: 1
languages:
  en:
    function: 'the an and or but of to in on at for with from by is are was were be been has have had do does did not no
      your you this that these those it its we our they their he she his her my will can could cannot must should would
      when then until before after if what how why who please'
    labels: 'cancel delete remove close open save settings search next previous back continue edit add yes help choose
      retry send submit print copy paste undo loading warning password'
    doubled: 'had that is do very really so no yes yeah oh ha blah bye many much far long well now there please her in on
      you it what go knock night chop hush tut boo more hey wow'
  de:
    function: 'der die das den dem des ein eine einen und oder aber von zu mit für auf ist sind wird werden nicht sie ihr
      ihre wir ich es bitte wenn dass kann können'
    doubled: 'die der das den dem sie ihr es sehr ganz viele sein haben werden ein an auf zu mit aus vor nach um ist war ja nein
      bla immer weit essen wissen fragen'
  fr:
    function: 'le la les un une des du et ou mais de à au aux pour avec dans sur est sont ne pas vous votre nous il elle ce
      cette que qui'
    doubled: 'nous vous très faire en a si non oui bien tout'
  es:
    function: 'el la los las un una y o pero de del al para con en por es son está no su sus que se este esta'
    doubled: 'muy no sí que ja para'
  it:
    function: 'il lo la gli le un una e o ma di del della per con su è sono non che questo questa'
    doubled: 'piano pian molto quasi via così sì no appena subito zitto piccolo passo'
  pt: {function: 'o os as um uma e ou mas de do da para com em por é são não que seu sua este esta', doubled: 'muito se que para como não'}
  nl: {function: 'de het een en of maar van te met voor op is zijn niet u uw je dat', doubled: 'dat die je het zijn in op aan voor er is was heel ze'}
  pl: {doubled: 'bardzo tak nie to'}
  ru: {doubled: 'очень да нет еле чуть давно'}
