description: Bamboo steamers are piled over woks by cooks who carry one at a time.
predicates:
  base steamer wok: the steamer sits directly on the wok
  above steamer steamer: the first steamer sits directly on the second
  topmost steamer wok: the steamer is the highest one over the wok
  vacant wok: no steamer is on the wok
  carries cook steamer: the cook holds the steamer
  idle cook: the cook's hands are empty
  boiling wok: the water in the wok is boiling
  cooked steamer: the dumplings in the steamer are done
actions:
  set-first:
    - carries c s, vacant w => base s w, topmost s w, idle c, not carries c s, not vacant w
    - Put a steamer on a bare wok.
    - Use this when the wok has nothing on it. The cook lowers the steamer being carried straight onto the rim. It is now both the bottom and the highest steamer of that wok, the wok is occupied, and the cook has let go and is empty-handed.
  set-next:
    - carries c s, topmost t w => above s t, topmost s w, idle c, not carries c s, not topmost t w
    - Add a steamer to the pile.
    - Use this when a pile already stands on the wok. The cook places the carried steamer on the one that is currently highest. The new steamer rests on that one and takes over as the highest, and the cook, no longer holding it, has free hands.
  lift-upper:
    - idle c, topmost s w, above s t => carries c s, topmost t w, not idle c, not topmost s w, not above s t
    - Take the top steamer off another.
    - An empty-handed cook lifts the highest steamer over a wok off the steamer beneath it. The lower one becomes the highest. The lifted one is no longer on it nor at the top of the pile, and is held by the cook, whose hands are now full.
  lift-last:
    - idle c, topmost s w, base s w => carries c s, vacant w, not idle c, not topmost s w, not base s w
    - Take the only steamer off.
    - When the highest steamer is also the one sitting directly on the wok, a cook with free hands may remove it. The wok is left bare, with neither a bottom nor a top steamer, and the cook is busy holding the steamer.
  steam-pair:
    - boiling w, base s w, above t s => cooked s, cooked t, not boiling w
    - Steam the two lowest baskets.
    - Imagine steam rising from a wok at full boil. Provided one steamer sits directly on the wok and a second sits directly on that one, the dumplings in both get done. As a result the water goes off the boil. The pile itself is not disturbed.
  hand-across:
    - carries a s, idle b, cooked s => carries b s, idle a, not carries a s, not idle b
    - Pass finished dumplings to a colleague.
    - Cook ?a passes steamer ?s to cook ?b. The dumplings in ?s must be done, ?a must be holding it and ?b must have empty hands. Afterwards ?b holds ?s and is not empty-handed, and ?a is empty-handed and does not hold it.
init: carries li s1, carries wu s2, vacant w1, boiling w1
goal: cooked s2
