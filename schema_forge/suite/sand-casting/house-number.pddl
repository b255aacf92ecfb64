(define (problem house-number)
  (:domain sand-casting)
  (:objects
    pattern1 - pattern sand1 - sand rammer1 - rammer talc1 - talc sieve1 - sieve spoon1 - spoon wire1 - wire
    ingot1 - ingot skimmer1 - skimmer tongs1 - tongs visor1 - visor gauntlets1 - gauntlets saw1 - saw
    file1 - file hammer1 - hammer casting1 - casting weight1 - weight flask1 - flask furnace1 - furnace
    fan1 - fan bench1 - bench melt-bay1 - melt-bay store1 - store yard1 - yard moulder1 - moulder)
  (:init
    (at moulder1 bench1) (at rammer1 bench1) (at spoon1 bench1) (at wire1 bench1) (at file1 bench1)
    (at sieve1 bench1) (at flask1 melt-bay1) (at furnace1 melt-bay1) (at fan1 melt-bay1)
    (at tongs1 melt-bay1) (at skimmer1 melt-bay1) (at pattern1 store1) (at talc1 store1) (at ingot1 store1)
    (at visor1 store1) (at gauntlets1 store1) (at saw1 store1) (at sand1 yard1) (at hammer1 yard1)
    (at weight1 yard1))
  (:goal (and (done casting1))))
