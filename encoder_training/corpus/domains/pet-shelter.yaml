description: A shelter takes in stray dogs and finds them homes.
predicates:
  stray dog: the dog lives on the street
  housed dog kennel: the dog is in the kennel
  kennel-free kennel: the kennel is empty
  sick dog: the dog is ill
  vaccinated dog: the dog has had its jabs
  dose-left dose: the dose of vaccine is unused
  approved family: the family has passed the home check
  has-garden family: the family has a garden
  adopted dog family: the dog lives with the family
actions:
  take-in:
    - stray d, kennel-free k => housed d k, not stray d, not kennel-free k
    - Bring a stray into the shelter.
    - A dog from the street is given an empty kennel and is a stray no more.
  nurse:
    - housed d k, sick d => not sick d
    - Cure a sick dog.
    - The vet treats an ill dog in its kennel until it is well.
  vaccinate:
    - housed d k, dose-left v, not sick d, not vaccinated d => vaccinated d, not dose-left v
    - Vaccinate a healthy dog.
    - A dose is used on a kennelled dog that is neither ill nor vaccinated already.
  home-check:
    - has-garden f => approved f
    - Approve a family.
    - A family is approved if it has a garden.
  adopt:
    - housed d k, vaccinated d, approved f => adopted d f, kennel-free k, not housed d k
    - A family takes a dog home.
    - An approved family adopts a vaccinated dog, which moves out of its kennel and leaves it free.
  give-back:
    - adopted d f, kennel-free k => housed d k, not adopted d f, not kennel-free k, not approved f
    - A family returns its dog.
    - The adoption is undone and the dog goes in a free kennel. The family loses its approval.
init: stray rex, sick rex, kennel-free k1, dose-left v1, has-garden lees
goal: adopted rex lees
