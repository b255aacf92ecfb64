(define (domain chests)
  (:requirements :strips :typing :negative-preconditions)
  (:types
    key chest jewel - object)
  (:predicates
    (on-deck ?k - key)
    (has ?k - key)
    (locked ?c - chest)
    (fits ?k - key ?c - chest)
    (inside ?j - jewel ?c - chest)
    (owns ?j - jewel))

  ; He can take a key that lies on the deck.
  (:action take-key
    :parameters (?k - key)
    :precondition (and (on-deck ?k))
    :effect (and (has ?k) (not (on-deck ?k))))

  ; He can unlock a locked chest if he has a key that fits it.
  (:action unlock
    :parameters (?c - chest ?k - key)
    :precondition (and (locked ?c) (has ?k) (fits ?k ?c))
    :effect (and (not (locked ?c))))

  ; He can loot a jewel from a chest that is not locked.
  (:action loot
    :parameters (?j - jewel ?c - chest)
    :precondition (and (inside ?j ?c) (not (locked ?c)))
    :effect (and (owns ?j) (not (inside ?j ?c)))))
