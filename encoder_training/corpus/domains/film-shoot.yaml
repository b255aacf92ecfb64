description: A crew shoots and edits the scenes of a film.
predicates:
  in-trailer actor: the actor is in their trailer
  on-set actor stage: the actor is on the stage
  made-up actor: the actor is in make-up
  cast-in actor scene: the actor plays in the scene
  set-for scene stage: the scene takes place on the stage
  lights-on stage: the stage is lit
  shot scene: the scene has been filmed
  edited scene: the scene has been cut
actions:
  do-make-up:
    - in-trailer a, not made-up a => made-up a
    - Make an actor up.
    - An actor who is in the trailer without make-up has it applied.
  call-to-set:
    - in-trailer a, made-up a => on-set a s, not in-trailer a
    - Bring an actor to a stage.
    - Once made up, the actor leaves the trailer and walks on to a stage.
  light-stage:
    - not lights-on s => lights-on s
    - Turn the lights on.
    - The gaffer lights a dark stage.
  film:
    - on-set a s, cast-in a c, set-for c s, lights-on s, made-up a => shot c, not made-up a
    - Shoot a scene.
    - The actor cast in the scene must be in make-up on the lit stage where it takes place. The scene is filmed, and the heat of the lamps ruins the make-up.
  dismiss:
    - on-set a s => in-trailer a, not on-set a s
    - Send an actor back to the trailer.
    - The director releases an actor from the stage, and they return to their trailer.
  edit:
    - shot c, not edited c => edited c
    - Cut a filmed scene.
    - Footage that has been shot but not yet edited is put together by the editor.
init: in-trailer rex, cast-in rex chase, set-for chase barn
goal: edited chase, in-trailer rex
