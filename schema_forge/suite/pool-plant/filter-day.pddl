(define (problem filter-day)
  (:domain pool-plant)
  (:objects
    key1 - key sign1 - sign net1 - net vacuum1 - vacuum kit1 - kit tablet1 - tablet chlorine1 - chlorine
    gloves1 - gloves visor1 - visor logbook1 - logbook spanner1 - spanner hose1 - hose float1 - float
    pump1 - pump filter1 - filter strainer1 - strainer valve1 - valve pool1 - pool cover1 - cover
    poolside1 - poolside plant-room1 - plant-room reception1 - reception store1 - store
    attendant1 - attendant)
  (:init
    (at attendant1 reception1) (at key1 reception1) (at logbook1 reception1) (at sign1 reception1)
    (at tablet1 reception1) (at pool1 poolside1) (at cover1 poolside1) (at net1 poolside1)
    (at float1 poolside1) (at hose1 poolside1) (at pump1 plant-room1) (at filter1 plant-room1)
    (at strainer1 plant-room1) (at valve1 plant-room1) (at spanner1 plant-room1) (at vacuum1 store1)
    (at kit1 store1) (at chlorine1 store1) (at gloves1 store1) (at visor1 store1) (on pump1))
  (:goal (and (clean filter1) (on pump1) (clean pool1))))
