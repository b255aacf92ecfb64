description: A small team puts out a weekly interview show.
predicates:
  booked guest episode: the guest has agreed to appear in the episode
  release-signed guest: the guest has signed a release
  taped episode: raw audio exists
  noisy episode: the audio has hum in it
  cut episode: the episode is edited
  has-ad episode sponsor: the sponsor's message is in the episode
  contracted sponsor: the sponsor has a deal with the show
  live episode: the episode is in the public feed
actions:
  invite:
    - not taped e => booked g e
    - Line up a guest.
    - Email someone interesting - episode not recorded yet - they say yes and go on the calendar for it.
  sign-release:
    - booked g e => release-signed g
    - Get the guest's written permission.
    - Guest is lined up for an episode - send the legal form - comes back with a signature.
  record-in-person:
    - booked g e => taped e, not noisy e
    - Record face to face.
    - Booked guest comes round - good microphones - we end up with raw audio and no hum at all.
  record-by-phone:
    - booked g e => taped e, noisy e
    - Record over a call.
    - Ring the booked guest - capture the line - raw audio exists but it buzzes all the way through.
  denoise:
    - noisy e => not noisy e
    - Clean up the sound.
    - Run the filter over a humming track - hum gone - length and content just as before.
  edit:
    - taped e, not noisy e => cut e
    - Trim the episode.
    - Needs a recording - needs it clean - drop the ums and the tangents - finished edit.
  swap-ad:
    - has-ad e old, contracted new, not contracted old => has-ad e new, not has-ad e old
    - Replace an expired advert.
    - Old sponsor's deal is over - new sponsor has one running - lift the old spot out of the episode and drop the new one in.
  publish:
    - cut e, booked g e, release-signed g, not live e => live e
    - Release the episode.
    - Edit done - its guest has signed - not already out - push it to the feed for everyone.
init: has-ad ep1 socks, contracted tea
goal: live ep1, has-ad ep1 tea
