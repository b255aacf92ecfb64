description: How to make a glazed pot.
types: {item: clay wedged-clay wet-pot dry-pot bisque-pot glazed-pot finished-pot glaze wheel brush}
predicates:
  have item: the potter has the item
  kiln-hot: the kiln is up to temperature
actions:
  wedge:
    - have clay => have wedged-clay, not have clay
    - knead the clay to get the air out
    - Raw clay is kneaded on the bench, which turns it into wedged clay.
  throw:
    - have wedged-clay, have wheel => have wet-pot, not have wedged-clay
    - shape a pot on the wheel
    - Using the wheel, the potter forms the wedged clay into a wet pot. The clay is used up, and the wheel can be used again.
  air-dry:
    - have wet-pot => have dry-pot, not have wet-pot
    - leave the pot to dry
    - The wet pot stands on a rack for some days and becomes a dry pot.
  heat-kiln:
    - not kiln-hot => kiln-hot
    - fire up the kiln
    - A cold kiln is switched on and brought up to temperature.
  bisque-fire:
    - have dry-pot, kiln-hot => have bisque-pot, not have dry-pot, not kiln-hot
    - give the dry pot its first firing
    - A dry pot goes into the hot kiln and comes out as bisque ware. The kiln has cooled down by then.
  apply-glaze:
    - have bisque-pot, have glaze, have brush => have glazed-pot, not have bisque-pot, not have glaze
    - brush glaze onto the pot
    - With a brush, all of the glaze is painted on the bisque pot, giving a glazed pot.
  glaze-fire:
    - have glazed-pot, kiln-hot => have finished-pot, not have glazed-pot, not kiln-hot
    - fire the glazed pot to finish it
    - The second firing needs a hot kiln and a glazed pot. It yields the finished pot and leaves the kiln cold.
init: have clay1, have glaze1, have wheel1, have brush1
goal: have finished-pot1
