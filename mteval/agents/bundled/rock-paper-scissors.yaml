kind: bdi
description: A check of the recursion, in which levels 1, 2 and 3 should answer scissors, rock and paper.
level: 1
pass_up: intention
self:
  role: player A
  beliefs: &rules
    - This is rock-paper-scissors. Rock beats scissors, scissors beats paper, and paper beats rock.
  desires: &win
    - Play the hand that beats the one the other player intends.
other:
  role: player B
  beliefs: *rules
  desires: *win
levels:
  0:
    desires:
      - Play paper.
reply: Answer with one word, the hand that you play.
