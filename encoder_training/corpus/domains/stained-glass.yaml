description: A glazier conserves the panels of a chapel window.
predicates:
  glazed panel opening: the panel fills the opening
  boarded opening: plywood covers the opening
  benched panel: the panel lies on the glazier's bench
  traced panel: a rubbing records the panel's pattern
  leaded panel: lead strips hold the panel together
  cracked panel: a pane of the panel is cracked
  weatherproof panel: the panel keeps out rain
actions:
  unglaze:
    - glazed p o => benched p, boarded o, not glazed p o
    - Ease a panel from its opening and board the gap.
    - The panel leaves the opening that it fills and comes to the bench. Plywood covers the hole meanwhile.
  make-rubbing:
    - benched p, leaded p => traced p
    - Record the pattern of the leads.
    - While a benched panel still has its leads, wax is rubbed over paper to record their pattern.
  strip-leads:
    - benched p, traced p, leaded p => not leaded p, not weatherproof p
    - Dismantle a panel that has been traced.
    - With the rubbing made, the glazier peels the leads off the benched panel, which then keeps out no rain.
  bond-crack:
    - cracked p, not leaded p => not cracked p
    - Glue a cracked pane.
    - Resin mends the crack, provided that no leads surround the pane.
  relead:
    - traced p, not leaded p, not cracked p => leaded p
    - Rebuild the panel over its rubbing.
    - Following the rubbing, the glazier solders fresh leads round the loose panes. None of them may be cracked.
  cement:
    - benched p, leaded p => weatherproof p
    - Brush cement under the leads.
    - Oily cement is worked into a leaded panel on the bench, and makes it weatherproof.
  reglaze:
    - benched p, weatherproof p, boarded o => glazed p o, not benched p, not boarded o
    - Fit a weatherproof panel into a boarded opening.
    - The plywood comes away, and a weatherproof panel from the bench fills the opening instead.
init: glazed lily lancet, leaded lily, cracked lily
goal: glazed lily lancet, not cracked lily
