description: How to make a scented candle at home.
types: {item: wax wick jar fragrance saucepan scissors}
predicates:
  inventory item: an item is in the inventory
  at place: you are at the place
  stored item place: the item is kept at the place
  has_stove place: the place has a stove
  melted wax: the wax is liquid
  scented wax: fragrance has been stirred into the wax
  wick_set jar: a wick is fixed in the jar
  filled jar: the jar is full of wax
  candle_ready: the candle is finished
actions:
  go:
    - at a => at b, not at a
    - go to another room
    - You leave the place where you are and end up in a different one.
  get:
    - at p, stored i p => inventory i, not stored i p
    - pick up an item
    - Something that is kept at your current place is taken from there and added to your inventory.
  melt_wax:
    - at p, has_stove p, inventory wax, inventory saucepan => melted wax
    - melt the wax in a saucepan on the stove
    - You need the wax and a saucepan, and must be somewhere with a stove. The wax turns liquid.
  add_scent:
    - melted wax, inventory fragrance => scented wax, not inventory fragrance
    - stir fragrance into the melted wax
    - The fragrance oil is poured into wax that has melted. The oil is used up and the wax is scented.
  fix_wick:
    - inventory wick, inventory jar => wick_set jar, not inventory wick
    - stick the wick to the bottom of the jar
    - Having both a wick and a jar, you glue one in the other. The wick leaves your inventory.
  pour_wax:
    - melted wax, scented wax, wick_set jar, inventory wax => filled jar, not inventory wax, not melted wax
    - pour the wax into the jar
    - Your melted, scented wax is poured into a jar with a wick. The jar is filled, the wax sets, and you have none left.
  trim_wick:
    - filled jar, inventory scissors => candle_ready
    - cut the wick short with scissors
    - Once the jar is filled, a snip of the scissors completes the candle.
init: at hall, has_stove kitchen, stored wax1 hall, stored wick1 hall, inventory jar1, inventory fragrance1, stored saucepan1 kitchen, inventory scissors1
goal: candle_ready
