description: A melt shop turns scrap into steel billets.
predicates:
  roof_open furnace: Indicates if the roof is swung aside
  scrap_in furnace: Indicates if solid scrap is in the furnace
  molten furnace: Indicates if the furnace holds liquid steel
  slaggy furnace: Indicates if slag floats on the melt
  on_spec furnace: Indicates if the chemistry is right
  preheated ladle: Indicates if the ladle lining is hot
  brimming ladle: Indicates if the ladle holds steel
  cast order: Indicates if the order's billets are made
  peak_tariff: Indicates if electricity is at its dearest
actions:
  swing_roof:
    - not roof_open f => roof_open f
    - open the furnace
    - The electrodes rise and the closed lid, weighing as much as a bus, pivots out of the way. Whatever is inside stays there.
  drop_scrap:
    - roof_open f, not molten f => scrap_in f, not roof_open f
    - dump scrap in
    - Old cars and washing machines fall from the basket into the uncovered vessel, which must hold no liquid metal. The lid swings shut straight afterwards.
  melt:
    - scrap_in f, not roof_open f, not peak_tariff => molten f, slaggy f, not scrap_in f
    - melt the scrap
    - The accountants forbid this in the expensive hours. Under a shut lid the arcs turn the solid charge into a bath with a crust of slag. Its chemistry is anybody's guess.
  deslag:
    - slaggy f => not slaggy f
    - pour off the scum
    - The vessel tips backwards and the floating crust runs out of the door, to be sold for roadstone. The steel remains.
  trim:
    - molten f, not slaggy f => on_spec f
    - add the alloys
    - Manganese and silicon are thrown into a skimmed bath until the laboratory is content with the analysis.
  warm_ladle:
    - not brimming l => preheated l
    - heat the ladle
    - A gas flame roars into an empty ladle until the bricks glow, because steel freezes on a cold lining.
  tap:
    - molten f, on_spec f, preheated l, not brimming l => brimming l, not molten f, not on_spec f
    - pour the steel out
    - Visitors come to see this. A bath of the right composition drains wholly into a hot, empty ladle, and the furnace's analysis no longer applies.
  teem:
    - brimming l => cast o, not brimming l, not preheated l
    - cast the billets
    - A full ladle is drained through the caster to fulfil an order, and then goes cold.
init: roof_open eaf1
goal: cast order7
