description: A civil case goes through a court.
predicates:
  filed case: the claim has been lodged
  served case: the defendant has been notified
  presides judge case: the judge is assigned to the case
  available judge: the judge has no case
  conflicted judge case: the judge has an interest in the case
  summoned witness case: the witness has been called for the case
  heard case: evidence has been given
  decided case: there is a judgment
  settled case: the parties have agreed
actions:
  file-claim:
    - not filed c, not decided c, not settled c => filed c
    - Lodge a new claim.
    - A dispute that has not been filed, decided or settled is entered in the court's list.
  serve-papers:
    - filed c => served c
    - Notify the defendant.
    - The papers of a filed case are handed to the defendant.
  assign-judge:
    - filed c, available j, not conflicted j c => presides j c, not available j
    - Give the case to an impartial judge.
    - A free judge with no interest in a filed case is appointed to preside, and is unavailable for other cases.
  summon:
    - presides j c, served c => summoned w c
    - Call a witness.
    - In a case that has a judge and has been served, a witness is ordered to appear.
  testify:
    - summoned w c, presides j c => heard c, not summoned w c
    - A witness gives evidence.
    - The summoned witness speaks before the presiding judge and is then excused. The case has been heard.
  rule:
    - presides j c, heard c, filed c => decided c, available j, not presides j c, not filed c
    - The judge gives judgment.
    - After hearing a filed case, its judge decides it. The case leaves the list and the judge is free again.
  settle:
    - filed c, served c, not heard c => settled c, not filed c
    - Agree out of court.
    - Before any evidence is heard, the parties to a filed and served case come to terms and withdraw it.
init: available j1, summoned wu old
goal: decided fence
