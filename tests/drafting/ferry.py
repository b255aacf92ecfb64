"""The ferry as a story, and a scripted model that drafts it."""

import re
from collections import Counter

from planners.pddl.reader import read_domain
from planners.pddl.writer import write_action
from schema_forge.elicitation.drafting.draft_sampler import DraftSampler
from schema_forge.examples import FOLDER
from schema_forge.llm.asker import Asker
from schema_forge.llm.values import Completion

FERRY = FOLDER / "ferry"
REFERENCE = read_domain(FERRY / "reference" / "domain.pddl")

PROBLEM = "The taxi is parked on the mainland. The empty ferry is at the island. Get the taxi to the island."
STORY = f"A ferry sails between ports. A car can drive onto its free deck,\nand off again. {PROBLEM}"

GOOD = {
    "actions": "sail: The ferry goes to another port.\nload: A car drives on.\nunload: A car drives off.",
    "types": "car: taxi\nport: mainland, island",
    "predicates": "the car stands at the port: parked(car, port)\nthe ferry is at the port: docked(port)\n"
    "the car is on the ferry: aboard(car)\nthe ferry carries nothing: deck-free()",
    "objects": "car: taxi\nport: mainland, island",
    "facts": "start: (parked taxi mainland) (docked island) (deck-free)\ngoal: (parked taxi island)",
}
OPENINGS = {
    "List the kinds of action": "actions",
    "List the types": "types",
    "List the predicates": "predicates",
    "List the single objects": "objects",
    "Translate the text": "facts",
}


def stage_of(first_message):
    return next((stage for opening, stage in OPENINGS.items() if first_message.startswith(opening)), None)


class Drafter:
    """Answers each stage well, or with the given replies in turn."""

    name, settings, concurrency = "drafter", "", 1

    def __init__(self, **replies):
        self.replies = {stage: [text] for stage, text in GOOD.items()} | replies
        self.asked = Counter()
        self.requests = []

    def complete(self, request):
        stage = stage_of(request.messages[0].content)
        reply = self.replies[stage][min(self.asked[stage], len(self.replies[stage]) - 1)]
        self.asked[stage] += 1
        self.requests.append(request)
        return reply if isinstance(reply, Completion) else Completion(reply)

    def panel(self):
        return DraftSampler([self], Asker())


def answer(call):
    """For the scripted server: good drafts, and the right schemas."""
    if stage := stage_of(call.prompt):
        return GOOD[stage]
    return write_action(REFERENCE.actions[re.findall(r"\b(sail|load|unload)\b", call.last)[-1]])
