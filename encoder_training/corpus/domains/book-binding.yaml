description: A binder turns loose sheets into a hardback volume.
predicates:
  loose volume: the volume is still a pile of flat sheets
  gathered volume: the sheets are folded into sections
  sewn volume: thread joins the sections
  measured cover volume: the cover was made to fit the volume
  spare cover: the cover belongs to no volume yet
  cased volume: the volume wears its cover
  damp volume: the volume's paste is still wet
  titled volume: gold letters name the volume
actions:
  fold-sections:
    - loose v => gathered v, not loose v
    - Fold the sheets into sections.
    - A volume's flat sheets are creased with a bone and gathered, so that they are loose no more.
  sew-sections:
    - gathered v, not sewn v => sewn v
    - Sew the gathered sections.
    - Linen thread joins the sections of a gathered volume that has not been sewn before.
  size-cover:
    - sewn v, spare c => measured c v, not spare c
    - Trim a spare cover to fit.
    - The binder measures the sewn volume and trims a spare cover for it. That cover will suit no other.
  case-in:
    - measured c v, not cased v => cased v, damp v
    - Paste a volume into its own cover.
    - A bare volume is pasted into the cover made for it, and stays damp for now.
  press-overnight:
    - cased v, damp v => not damp v
    - Dry the volume under weights.
    - A night under weights dries the paste of a cased volume.
  tool-title:
    - cased v, not damp v => titled v
    - Letter the spine in gold.
    - Hot brass letters stamp the title onto a cased volume. Gold will not take while the paste is wet.
init: loose atlas, spare buckram
goal: titled atlas
