(define (problem for-the-weekend)
  (:domain pub-cellar)
  (:objects
    cask1 cask2 - cask mallet1 - mallet spile1 spile2 - spile tap1 - tap chock1 chock2 - chock
    cleaner1 - cleaner goggles1 - goggles bucket1 - bucket glass1 - glass clip1 - clip dipstick1 - dipstick
    torch1 - torch line1 - line cooler1 - cooler cellar1 - cellar bar1 - bar yard1 - yard)
  (:init
    (at cooler1 cellar1) (at line1 cellar1) (at mallet1 cellar1) (at spile1 cellar1) (at dipstick1 cellar1)
    (here bar1) (at glass1 bar1) (at clip1 bar1) (at tap1 bar1) (at goggles1 bar1) (at torch1 bar1)
    (at cask1 yard1) (at chock1 yard1) (at bucket1 yard1) (at cleaner1 yard1) (at cask2 yard1)
    (at chock2 yard1) (at spile2 bar1))
  (:goal (and (checked cask1) (open cask2))))
