description: A molecular biology lab amplifies DNA. Every pipetting step needs a fresh tip and spoils it.
predicates:
  fresh-tip: True if the pipette has an unused tip
  frozen reagent: True if the reagent is frozen
  has-mix tube: True if master mix is in the tube
  has-dna tube sample: True if DNA of the sample is in the tube
  extracted sample: True if the sample's DNA has been purified
  lid-shut tube: True if the tube is closed
  amplified tube: True if the tube has been cycled
  band-seen sample: True if the sample's result has been read
  barcoded tube: True if the tube has a barcode
actions:
  change-tip:
    - not fresh-tip => fresh-tip
    - get a new tip
    - The used tip is ejected into the waste and a sterile one is picked up.
  thaw:
    - frozen r => not frozen r
    - defrost the reagent
    - A frozen aliquot is held on the bench until fully liquid, then vortexed.
  extract:
    - fresh-tip, not extracted s => extracted s, not fresh-tip
    - get the DNA out
    - A raw specimen is pipetted onto a spin column, from which purified DNA is eluted.
  add-mix:
    - fresh-tip, not frozen r, not lid-shut t => has-mix t, not fresh-tip
    - pipette in the reagent
    - Twenty microlitres of thawed master mix are dispensed into an open tube.
  add-template:
    - fresh-tip, extracted s, has-mix t, not lid-shut t => has-dna t s, not fresh-tip
    - pipette in the sample
    - Purified DNA is dispensed into an uncapped tube. The master mix shall have been added first.
  cap:
    - not lid-shut t => lid-shut t
    - close the tube
    - The lid of an open tube is pressed down until it clicks.
  cycle:
    - has-dna t s, lid-shut t => amplified t
    - run the PCR machine
    - A capped tube containing template undergoes thirty-five heating cycles, multiplying the target.
  run-gel:
    - fresh-tip, amplified t, has-dna t s => band-seen s, not fresh-tip, not lid-shut t
    - look at the result on a gel
    - The cycled tube is opened and a portion pipetted into a well. A reading is obtained for the specimen it contains.
init: frozen mm1
goal: band-seen swab1
