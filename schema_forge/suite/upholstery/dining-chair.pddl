(define (problem dining-chair)
  (:domain upholstery)
  (:objects
    chair1 - chair chisel1 - chisel mallet1 - mallet webbing1 - webbing stretcher1 - stretcher
    stapler1 - stapler foam1 - foam glue1 - glue fabric1 - fabric shears1 - shears chalk1 - chalk
    braid1 - braid mask1 - mask needle1 - needle compressor1 - compressor extractor1 - extractor
    bench1 - bench booth1 - booth store1 - store cutting-table1 - cutting-table upholsterer1 - upholsterer)
  (:init
    (at upholsterer1 bench1) (at compressor1 bench1) (at chisel1 bench1) (at stapler1 bench1)
    (at needle1 bench1) (at extractor1 booth1) (at glue1 booth1) (at chair1 store1) (at mallet1 store1)
    (at webbing1 store1) (at stretcher1 store1) (at foam1 store1) (at fabric1 store1) (at braid1 store1)
    (at mask1 store1) (at shears1 cutting-table1) (at chalk1 cutting-table1) (worn chair1))
  (:goal (and (done chair1))))
