description: An exploration crew drills for rock core to find ore.
predicates:
  depth hole level: how deep the hole has got
  deeper level level: the second level is one run below the first
  rig_on hole: the rig is set up over the hole
  tube_full: the inner tube holds core
  core_out hole level: core from that level of the hole is at the surface
  logged hole level: the geologist has described that core
  assayed hole level: the metal content of that core is known
  caving hole: the walls of the hole are collapsing
  plugged hole: the hole is cemented shut
actions:
  skid_rig:
    - rig_on a, not tube_full, not plugged b => rig_on b, not rig_on a
    - Drag the drill to another hole.
    - The rig is towed from ?old to ?new, which must not have been cemented. No core may be left in the tube.
  drill_run:
    - rig_on h, depth h a, deeper a b, not tube_full, not caving h => depth h b, tube_full, not depth h a
    - Drill a bit deeper.
    - Advances stable hole ?h from ?l1 to the next level ?l2, filling the previously empty tube with rock.
  wireline:
    - rig_on h, depth h l, tube_full => core_out h l, not tube_full
    - Fish out the rock sample.
    - The loaded tube is winched up and emptied, giving the core for ?l, the present bottom of ?h.
  case:
    - rig_on h, caving h => not caving h
    - Line a crumbling hole.
    - The rig runs steel casing down ?h, and its walls stop falling in.
  log_core:
    - core_out h l => logged h l
    - Describe the sample.
    - The geologist wets the recovered core from level ?l of ?h and writes up what she sees.
  assay:
    - core_out h l, logged h l => assayed h l, not core_out h l
    - Test the sample for metal.
    - Core from ?l of ?h is crushed to powder for analysis. As this destroys it, it has to be described beforehand.
  grout:
    - not rig_on h, not plugged h => plugged h
    - Seal the hole for good.
    - After the rig has left, the open hole ?h is filled with cement to protect the groundwater.
init: rig_on h1, depth h1 d0, deeper d0 d1, caving h1
goal: assayed h1 d1
