description: An angler ties a dry fly at the bench.
types: {notion: hook pliers bobbin fur feather scissors varnish fly}
predicates:
  seated desk: the tier is seated at the desk
  lamp-on desk: the desk's lamp is lit
  to-hand notion: the notion is to hand
  in-jaws notion desk: the notion is gripped in the desk's vice
  barbed notion: the notion has a barb
  threaded notion: the notion is wrapped in thread
  bodied notion: the notion has a fur body
  hackled notion: the notion has a feather collar
actions:
  sit-down:
    - not seated d => seated d, lamp-on d
    - sit at the desk
    - The tier, who was elsewhere, takes the chair and clicks the lamp on.
  debarb:
    - to-hand hook, barbed hook, to-hand pliers => not barbed hook
    - flatten the barb
    - Many chalk streams insist on barbless hooks. One squeeze of the pliers on a loose barbed hook does it, and needs neither vice nor lamp.
  mount:
    - seated d, to-hand hook, not barbed hook => in-jaws hook d, not to-hand hook
    - clamp the hook in the vice
    - Sitting at the desk, the tier transfers a barbless hook from hand to vice.
  start-thread:
    - seated d, lamp-on d, in-jaws hook d, to-hand bobbin => threaded hook
    - wind thread on the hook
    - Under the lit lamp, touching turns of silk are run from the bobbin down the clamped hook. A bobbin lasts for hundreds of flies.
  dub:
    - seated d, in-jaws hook d, threaded hook, to-hand fur => bodied hook, not to-hand fur
    - make the body from fur
    - The pinch of hare's ear, a material in use since Victorian times, is twisted onto the thread-covered hook, all of it, forming a body.
  wind-hackle:
    - seated d, in-jaws hook d, bodied hook, to-hand feather, to-hand pliers => hackled hook, not to-hand feather
    - wrap a feather round
    - Once the body is on, the feather is gripped in the pliers and spun round the hook to make a collar.
  whip-finish:
    - seated d, in-jaws hook d, hackled hook, to-hand scissors, to-hand varnish => to-hand fly, not in-jaws hook d
    - tie off and finish the fly
    - The thread on the hackled hook is knotted, snipped with scissors and touched with a mere drop from the varnish bottle. What comes out of the vice is a fly.
init: to-hand hook1, barbed hook1, to-hand pliers1, to-hand bobbin1, to-hand fur1, to-hand feather1, to-hand scissors1, to-hand varnish1
goal: to-hand fly1
