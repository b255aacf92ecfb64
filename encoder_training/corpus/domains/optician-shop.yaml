description: An optician tests eyes and supplies spectacles.
predicates:
  has-appt client: Indicates that the client has an appointment
  has-rx client: Indicates that the client has a current prescription
  dilated client: Indicates that the client's pupils are widened by drops
  retina-ok client: Indicates that the back of the eye has been examined
  on-rack frame: Indicates that the frame is on display
  chosen client frame: Indicates that the frame is set aside for the client
  glazed frame: Indicates that lenses are in the frame
  wears client frame: Indicates that the client has the finished glasses
actions:
  book:
    - not has-appt c => has-appt c
    - Make an appointment.
    - Say you have nothing in the diary. This action lets you ring the shop and get yourself a slot.
  sight-test:
    - has-appt c, not dilated c => has-rx c, not has-appt c
    - Read the letter chart.
    - You use up your appointment reading ever smaller letters, provided that your pupils are their normal size. Afterwards you have a prescription.
  put-in-drops:
    - has-appt c => dilated c
    - Get eye drops.
    - At the start of your booked visit the optician tips your head back. It stings a little, and your pupils open wide.
  photograph-retina:
    - dilated c => retina-ok c
    - Check the back of the eye.
    - While the drops are working, a camera flashes and the back of your eye is passed as healthy.
  let-drops-fade:
    - dilated c => not dilated c
    - Wait until the blur goes.
    - You sit with a cup of tea for a while until your widened pupils have shrunk back.
  choose-frame:
    - on-rack f, not dilated c => chosen c f, not on-rack f
    - Pick some frames.
    - You need to see yourself in the mirror, so no drops! Take a pair off the display and it's put by in your name.
  cut-lenses:
    - chosen c f, has-rx c, not glazed f => glazed f
    - Put lenses in the frames.
    - In the back room your prescription is ground into lenses and snapped into the empty frame you picked.
  collect:
    - chosen c f, glazed f => wears c f, not chosen c f
    - Pick up your new glasses.
    - The pair put by for you has its lenses at last. It comes out of the holding drawer and onto your nose.
init: on-rack tortoise
goal: wears lee tortoise
