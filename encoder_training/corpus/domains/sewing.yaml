description: How to sew a shirt.
types: {supply: fabric pattern pins thread buttons pieces shirt, tool: shears needle iron}
predicates:
  in-stock supply: the supply is on the sewing table
  to-hand tool: the tool is within reach
  creased fabric: the fabric is wrinkled
  marked fabric: the pattern is traced on the fabric
  pinned pieces: the pieces are pinned together
  threaded needle: the needle has thread in it
  buttoned shirt: the shirt has buttons
actions:
  press:
    - in-stock fabric, creased fabric, to-hand iron => not creased fabric
    - iron the fabric
    - The iron smooths the wrinkles out of creased fabric on the table.
  trace:
    - in-stock fabric, in-stock pattern, not creased fabric => marked fabric
    - copy the pattern onto the cloth
    - The pattern is laid on smooth fabric and drawn around, so that the fabric is marked. The pattern is kept.
  cut-out:
    - in-stock fabric, marked fabric, to-hand shears => in-stock pieces, not in-stock fabric
    - cut the pieces out with shears
    - Shears follow the lines on the marked fabric. What was fabric is now a set of pieces.
  pin:
    - in-stock pieces, in-stock pins => pinned pieces, not in-stock pins
    - pin the pieces together
    - All the pins go into holding the pieces together.
  thread-needle:
    - to-hand needle, in-stock thread, not threaded needle => threaded needle
    - thread the needle
    - A length from the reel is passed through the eye of an empty needle. Plenty of thread remains.
  stitch:
    - in-stock pieces, pinned pieces, threaded needle => in-stock shirt, not in-stock pieces, not threaded needle
    - sew the seams to make the shirt
    - With a threaded needle the pinned pieces are joined into a shirt. The needle runs out of thread.
  add-buttons:
    - in-stock shirt, in-stock buttons, threaded needle => buttoned shirt, not in-stock buttons, not threaded needle
    - sew on the buttons
    - The buttons are attached to the shirt, using up both them and the thread in the needle.
init: in-stock fabric1, creased fabric1, in-stock pattern1, in-stock pins1, in-stock thread1, in-stock buttons1, to-hand shears1, to-hand needle1, to-hand iron1
goal: buttoned shirt1
