description: An operator runs batches in a chemical plant.
predicates:
  contains vessel substance: the vessel holds the substance
  drained vessel: the vessel is empty
  pipe vessel vessel: a pipe leads from the first vessel to the second
  valve_open vessel vessel: the valve on the pipe is open
  heated vessel: the vessel is hot
  jacketed vessel: the vessel has a heating jacket
  reacts_to substance substance: heat turns the first substance into the second
  residue vessel: the vessel has traces of the last batch
actions:
  open_valve:
    - pipe a b, not valve_open a b => valve_open a b
    - Open the valve between two vessels.
    - Where a pipe joins two vessels and its valve is shut, the operator opens it.
  close_valve:
    - valve_open a b => not valve_open a b
    - Close a valve.
    - The open valve between two vessels is screwed shut.
  transfer:
    - contains a s, drained b, valve_open a b, not residue b => contains b s, drained a, residue a, not contains a s, not drained b
    - Pump a substance into an empty, clean vessel.
    - Through an open valve, the contents of one vessel flow into another that is empty and free of residue. The source ends up empty, with residue in it.
  heat:
    - jacketed v, not drained v, not heated v => heated v
    - Heat a vessel that has something in it.
    - Steam is let in to the jacket of a cold vessel. An empty vessel must never be heated.
  react:
    - contains v s, heated v, reacts_to s t => contains v t, not contains v s, not heated v
    - Let the hot substance react.
    - In a heated vessel, a substance changes into its product. The reaction absorbs the heat.
  flush:
    - drained v, residue v => not residue v
    - Rinse an empty vessel.
    - Solvent removes the residue from a drained vessel.
init: contains feed acid, drained kettle, residue kettle, pipe feed kettle, jacketed kettle, reacts_to acid ester
goal: contains kettle ester
