description: Passengers spend a night aboard a sleeper train.
predicates:
  on_platform traveller: traveller is on the platform
  reserved traveller berth: the berth is booked for the traveller
  aboard traveller: traveller is on the train
  vacant berth: nobody has booked the berth
  folded_down berth: the berth is set up as a bed
  lying_in traveller berth: traveller lies in the berth
  standing traveller: traveller is up and about
  rested traveller: traveller has slept
  ticket_seen traveller: the steward has checked the ticket
actions:
  book_berth:
    - vacant b => reserved t b, not vacant b
    - Reserve a bunk.
    - Traveller choose a berth what nobody has booked, and after it is in his name and not availible for others.
  get_on:
    - on_platform t, reserved t b => aboard t, standing t, not on_platform t
    - Board the train.
    - Person with reservation is climbing from platform to the wagon, then he stay on his feet in corridor.
  show_ticket:
    - aboard t, not ticket_seen t => ticket_seen t
    - Have your ticket checked.
    - Steward controls the ticket of a passanger inside the train, if this was not did before.
  rebook:
    - reserved t a, vacant b, standing t, ticket_seen t => reserved t b, vacant a, not reserved t a, not vacant b
    - Change to a different bunk.
    - Passenger who is out of bed and already controlled can exchange his berth for a empty one. The old become free and the new is taken.
  make_bed:
    - reserved t b, ticket_seen t, not folded_down b => folded_down b
    - The steward lowers your bed.
    - After ticket check, steward pull down the stowed berth of this passenger and puts sheets on.
  lie_down:
    - standing t, reserved t b, folded_down b => lying_in t b, not standing t
    - Get into bed.
    - The traveller lays himself in the own berth, it must be prepared as bed alredy.
  wake_up:
    - lying_in t b => rested t, standing t, not lying_in t b
    - Sleep till morning and get up.
    - In morning the traveller go out from berth, fresh after the sleep. The bed remains down and reservation also stays.
init: on_platform ida, vacant lower
goal: rested ida
