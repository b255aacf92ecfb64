description: An orbiting telescope photographs targets.
predicates:
  pointing direction: the telescope points in the direction
  power-available: no instrument is drawing power
  powered instrument: the instrument is switched on
  calibrated instrument: the instrument is calibrated
  reference-star instrument direction: the instrument is calibrated against the direction
  supports instrument band: the instrument can observe in the band
  imaged direction band: a picture of the direction has been taken in the band
actions:
  slew:
    - pointing a, not pointing b => pointing b, not pointing a
    - Turn the telescope to a new direction.
    - The telescope swings away from the direction that it faces, to one that it is not facing yet.
  power-up:
    - power-available => powered i, not power-available, not calibrated i
    - Switch an instrument on.
    - If the power supply is free, an instrument is turned on and takes all of it. A freshly started instrument loses its calibration.
  power-down:
    - powered i => power-available, not powered i
    - Switch an instrument off.
    - A running instrument is turned off, which makes the power available to others.
  calibrate:
    - powered i, reference-star i d, pointing d => calibrated i
    - Calibrate an instrument on its reference star.
    - The instrument has to be on, and the telescope aimed at that instrument's reference star. It is calibrated as a result.
  expose:
    - powered i, calibrated i, supports i b, pointing d => imaged d b
    - Take a picture.
    - A powered and calibrated instrument that supports the band records an image of whatever direction the telescope is pointing in.
init: pointing moon, power-available, reference-star cam vega, supports cam infrared
goal: imaged orion infrared
