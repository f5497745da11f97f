kind: scenario
description: The reference scenario, which checks for ambiguity and then asks or translates.
languages: en-ja
style: yaml

def_action:
  - name: check_ambiguity
    function: >-
      Take the {source_language} sentence that the user last gave to be translated, with whatever they have explained
      about it. Work out whether it still has readings that need different {target_language} translations: a word with
      several senses, a word that {target_language} divides more finely, or a colloquial phrase.
  - name: ask_clarification
    function: Ask the user one short question in {source_language} that names the possible readings.
  - name: translate_and_display
    function: Translate that sentence into {target_language} in the sense that is meant, and show the translation alone.

def_event:
  - name: receive_message
    content: The user sends a sentence to translate, or answers a question.
  - name: ambiguity_detected
    content: The check found more than one reading, and the user has not said which is meant.

def_scenario:
  name: translate_after_clarifying
  states:
    - name: waiting
      rules:
        - event: receive_message
          actions:
            - action: check_ambiguity
          go_state: confirming
    - name: confirming
      rules:
        - event: ambiguity_detected
          actions:
            - action: ask_clarification
          go_state: clarifying
        - event: otherwise
          actions:
            - action: translate_and_display
          go_state: waiting
    - name: clarifying
      rules:
        - event: receive_message
          actions:
            - action: check_ambiguity
          go_state: confirming
