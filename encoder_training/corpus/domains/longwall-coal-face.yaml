description: A shearer cuts coal along a face held up by powered supports. Cutting and travelling stop whenever the methane alarm is on.
predicates:
  shearer_at section: the shearer is at the section
  beside section section: the second section adjoins the first
  uncut section: a web of coal is ready to be cut there
  roof_bare section: the roof of the section is unsupported
  spill section: loose coal lies in the section
  gas_alarm: methane is over the limit
  picks_blunt: the cutting picks are worn
  hard_band section: the section has a layer of stone
  dusted section: stone dust has been spread there
actions:
  haul:
    - shearer_at a, beside a b, not roof_bare b, not gas_alarm => shearer_at b, not shearer_at a
    - Move the cutter along.
    - Machine go from its section to the neighbour one. Roof in the new section must be suported.
  cut_soft:
    - shearer_at s, uncut s, not hard_band s, not gas_alarm => spill s, roof_bare s, not uncut s
    - Cut easy coal.
    - Where is no stone layer, drum slice the standing coal. After it there is lose coal on floor and nothing is holding the roof.
  cut_hard:
    - shearer_at s, uncut s, hard_band s, not picks_blunt, not gas_alarm => spill s, roof_bare s, picks_blunt, not uncut s
    - Cut through stony coal.
    - For coal with rock inside we need sharp teeths. The web fall down in pieces, roof is exposed, and teeths become dull.
  change_picks:
    - picks_blunt => not picks_blunt
    - Renew the cutter's teeth.
    - Fitter knock out the worn picks from drum and put sharp ones, it take half of hour.
  advance_support:
    - roof_bare s, not spill s => not roof_bare s
    - Prop up the roof.
    - Hydraulic shield step forward under the naked roof. The floor before it must be free from coal.
  run_chain:
    - spill s => not spill s
    - Carry the coal away.
    - Chain conveyor is scraping all broken coal out of the section, to the main gate.
  dilute:
    - gas_alarm => not gas_alarm
    - Blow the gas away.
    - When methan warning is sounding, deputy send more air on the face till it stop.
init: shearer_at s1, beside s1 s2, uncut s2, gas_alarm
goal: not uncut s2, not roof_bare s2
