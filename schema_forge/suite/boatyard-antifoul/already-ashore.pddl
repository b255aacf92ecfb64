(define (problem already-ashore)
  (:domain boatyard-antifoul)
  (:objects
    slings1 - slings props1 - props washer1 - washer scraper1 - scraper sander1 - sander mask1 - mask
    tape1 - tape primer1 - primer antifoul1 - antifoul roller1 - roller stirrer1 - stirrer anode1 - anode
    spanner1 - spanner polish1 - polish docket1 - docket boat1 - boat hoist1 - hoist slip1 - slip
    hard1 - hard chandlery1 - chandlery shed1 - shed hand1 - hand)
  (:init
    (at hand1 slip1) (at hoist1 slip1) (at props1 hard1) (at tape1 chandlery1) (at primer1 chandlery1)
    (at antifoul1 chandlery1) (at anode1 chandlery1) (at polish1 chandlery1) (at docket1 chandlery1)
    (at slings1 shed1) (at washer1 shed1) (at scraper1 shed1) (at sander1 shed1) (at mask1 shed1)
    (at roller1 shed1) (at stirrer1 shed1) (at spanner1 shed1) (at boat1 hard1) (secure boat1) (clean boat1))
  (:goal (and (afloat boat1))))
