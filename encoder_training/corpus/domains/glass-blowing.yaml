description: A glass blower makes vases at a furnace.
predicates:
  pipe_bare pipe: the blowpipe has no glass on it
  on_pipe piece pipe: the piece is on the end of the blowpipe
  not_made piece: the piece does not exist yet
  molten piece: the piece is soft with heat
  hollow piece: the piece has been blown
  tinted piece pigment: the piece is coloured with the pigment
  pigment_used pigment: the pigment is finished
  in_annealer piece: the piece is cooling slowly
  finished piece: the piece is ready to sell
actions:
  gather:
    - pipe_bare p, not_made g => on_pipe g p, molten g, not pipe_bare p, not not_made g
    - Collect molten glass on the pipe.
    - A bare blowpipe is dipped in the furnace. A new piece comes into being on its end, molten.
  tint:
    - on_pipe g p, molten g, not pigment_used c, not hollow g => tinted g c, pigment_used c, not molten g
    - Roll the glass in pigment.
    - Before it is blown, the molten piece on the pipe is rolled in a pigment that has not been used. It takes the colour, the pigment is finished, and the glass stiffens.
  reheat:
    - on_pipe g p, not molten g => molten g
    - Soften the glass again.
    - A piece that has gone stiff on the pipe is held in the fire until molten.
  blow:
    - on_pipe g p, molten g => hollow g, not molten g
    - Blow the piece into shape.
    - Air through the pipe inflates the molten piece. It is hollow now, and has hardened.
  crack_off:
    - on_pipe g p, hollow g => in_annealer g, pipe_bare p, not on_pipe g p
    - Break the piece off and put it to cool.
    - A blown piece is knocked from the pipe, leaving it bare, and goes in the annealer.
  unload:
    - in_annealer g => finished g, not in_annealer g
    - Take the cooled piece out.
    - Next morning the piece comes out of the annealer, finished.
init: pipe_bare p1, not_made vase
goal: finished vase, tinted vase cobalt
