(define (problem monday)
  (:domain bike-shop)
  (:objects racer tandem - bike
            lever spanner - tool
            puncture loose-saddle - fault)
  (:init (on-floor racer) (on-floor tandem) (stand-free)
         (on-wall lever) (on-wall spanner) (hands-empty)
         (mends lever puncture) (mends spanner loose-saddle)
         (has-fault racer puncture) (has-fault tandem loose-saddle))
  (:goal (and (not (has-fault racer puncture)) (not (has-fault tandem loose-saddle))
              (on-floor racer) (on-floor tandem))))
