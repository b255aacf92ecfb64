"""From a correction in the user's own words to rules that they can confirm."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from planners.errors import InputError
from planners.pddl.formulas import free_variables, substitute
from planners.pddl.lint import action_mistakes
from planners.pddl.mistakes import raise_errors
from planners.pddl.times import at_time, has_times
from planners.pddl.values import OBJECT, Action, Exists, Number, Time, Timed, TypedName
from planners.pddl.writer import write_action, write_signature
from planners.validation import holds, validate
from planners.verdicts import binding_of
from schema_forge.evidence.traces import object_types
from schema_forge.inference.beliefs import argument_types, part_of
from schema_forge.llm.thinking import without_thinking
from schema_forge.llm.values import Request, user
from schema_forge.result.assumptions import steps_in_words
from schema_forge.result.values import Result
from schema_forge.result.wording import rule_in_words
from schema_forge.review.entries import answer_from, choice_records
from schema_forge.review.objections import (
    contrary_reasons,
    named_limits,
    named_reasons,
    objections,
    problem_named,
)
from schema_forge.review.prose import search, words_in
from schema_forge.review.values import PAGE, Choice
from schema_forge.scoring.stems import stems_of
from schema_forge.task.values import RuleAnswer

if TYPE_CHECKING:
    from schema_forge.llm.choice import ModelChoice
    from schema_forge.scoring.encoder import Encoder

KIND = "objection"
MAX_CHARACTERS = 2000
MAX_OFFERED = 40
MAX_RULES = 5
MAX_FACTS = 300
MAX_STEPS_SEARCHED = 4
MAX_OBJECTS_NAMED = 4
MAX_NUMBERS_NAMED = 3
MAX_RELIED_ON = 4

PROMPT = """\
A user is correcting a PDDL model of their task. Turn their words into rules.

The task: {description}

Predicates and functions:
{vocabulary}

The actions as they stand:
{actions}
{situation}
The user said: "{said}"

If one of these statements says just what they mean, reply with its number alone.
0. nothing here, and no rule, can express it
{choices}

Otherwise reply with JSON alone, with one rule for each thing that they said:
{{"rules": [{{"action": "NAME", "condition": "FORMULA", "holds": true}}]}}
- Write "effect" in place of "condition" for what the action changes. "holds": false takes a rule away.
- A formula is PDDL over the action's own variables, and names no object of the problem. Reach other objects \
with exists or forall, as in (forall (?d - depot) (imply (serves ?d ?shop) (open ?d))).
- Use only the predicates and functions above. Add nothing that the user did not say."""


@dataclass(frozen=True)
class Proposal:
    """What a model took the words to mean. The user confirms the `rules` together, or none of them."""

    rules: tuple[Choice, ...] = ()
    remark: str = ""


class _Rules(msgspec.Struct):
    rules: list[dict[str, str | bool]]


@dataclass(frozen=True)
class Correction:
    """What the user `said` of a step, of a plan, or of the task. `among` are a question's choices."""

    result: Result
    said: str
    problem: str | None = None
    step: int | None = None
    encoder: "Encoder | None" = None
    among: Sequence[Choice] | None = None

    def __post_init__(self) -> None:
        if not 0 < len(self.said.strip()) <= MAX_CHARACTERS:
            raise InputError(f"say what is wrong in 1 to {MAX_CHARACTERS:,} characters")

    @cached_property
    def nearest(self) -> list[Choice]:
        """The reasons nearest to the words, found with no model."""
        return search(self.result.task, self._choices, self.said, self.encoder)

    @property
    def prompt(self) -> str:
        task, domain = self.result.task, self.result.domain
        declared = {**domain.predicates, **domain.functions}.items()
        return PROMPT.format(
            description=task.description or task.name,
            vocabulary="\n".join(
                f"{write_signature(name, own)} {task.meanings.get(name, '')}".strip()
                for name, own in declared
            ),
            actions="\n".join(map(write_action, domain.actions.values())),
            situation=self._situation(),
            said=self.said.strip(),
            choices="\n".join(f"{number}. {each.words}" for number, each in enumerate(self._offered, 1)),
        )

    def ask(self, model: "ModelChoice", log: Path) -> Proposal:
        """With the relay, raises RepliesAwaited until the reply is saved. The embedded model only picks."""
        numbers = "|".join(map(str, range(len(self._offered) + 1)))
        request = Request(user(self.prompt), KIND, temperature=0, constraint=numbers)
        (reply,) = model.asker(log).ask([(model.models()[0], request)], "Reading your words")
        return self.read(reply.text)

    def read(self, reply: str) -> Proposal:
        """A reply to the prompt. One that cannot be used gives no rules, and a remark that says why."""
        text = without_thinking(reply)
        if found := re.search(r"\{.*\}", text, re.DOTALL):
            try:
                entries = msgspec.json.decode(found[0], type=_Rules).rules
                if len(entries) > MAX_RULES:
                    raise InputError(f"it has more than {MAX_RULES} rules")
                rules = tuple(map(self._rule, entries))
            except (msgspec.DecodeError, InputError) as error:
                return Proposal(remark=f"The model's reply cannot be used: {error}")
            if rules:
                return Proposal(rules, self._warning(rules))
        elif (number := re.search(r"\b[0-9]{1,3}\b", text)) and 0 < int(number[0]) <= len(self._offered):
            return Proposal((self._offered[int(number[0]) - 1],))
        return Proposal(
            remark="The model found no rule in your words that the task's predicates can express."
        )

    def record(self, proposal: Proposal, count: int) -> dict[str, object]:
        """As plain data, with the `count` nearest reasons."""
        return {
            "rules": choice_records(proposal.rules),
            "remark": proposal.remark,
            "nearest": choice_records(self.nearest[:count]),
        }

    @cached_property
    def _choices(self) -> Sequence[Choice]:
        if self.among is not None:
            return self.among
        if self.problem and self.step:
            place = (self.result, self.problem, self.step)
            named = self._objects_named(self.problem)
            listed, contrary = objections(*place), contrary_reasons(*place)
            limits = named_limits(*place, self._numbers_named())
            # The search favours what comes early, and the first contrary reasons are what the step relies on.
            early = [*limits, *listed[:PAGE], *contrary[:MAX_RELIED_ON]]
            return [*early, *listed[PAGE:], *contrary[MAX_RELIED_ON:], *named_reasons(*place, named)]
        return [
            replace(choice, words=f"{lead} is impossible, because {choice.words}")
            for name, number, lead in self._steps_meant()
            for choice in objections(self.result, name, number)
        ]

    @property
    def _offered(self) -> list[Choice]:
        some = [*self.nearest[: MAX_OFFERED // 2], *self._choices[:MAX_OFFERED]]
        return list({each.words: each for each in some}.values())[:MAX_OFFERED]

    def _numbers_named(self) -> list[Number]:
        """A number with a comma may be read in two ways, so it is passed over."""
        texts = re.findall(r"(?<![\w.,-])-?[0-9]{1,12}(?:\.[0-9]{1,6})?(?![0-9]|[.,][0-9])", self.said)
        return [float(each) if "." in each else int(each) for each in dict.fromkeys(texts)][
            :MAX_NUMBERS_NAMED
        ]

    def _objects_named(self, problem: str) -> list[str]:
        """Those of which the most words were said come first."""
        said = words_in(self.said)
        names = object_types(self.result.domain, problem_named(self.result, problem))
        shares = {name: len(own & said) / len(own) for name in names if (own := words_in(name))}
        return sorted(filter(shares.get, shares), key=lambda name: -shares[name])[:MAX_OBJECTS_NAMED]

    def _steps_meant(self) -> list[tuple[str, int, str]]:
        """The steps that share the most words with what was said."""
        result, said, ranked = self.result, stems_of(self.said), []
        if self.problem:
            problem_named(result, self.problem)
        for name in (name for name in result.plans if self.problem in (None, name)):
            plan = result.plans[name].steps
            for index, words in enumerate(steps_in_words(result.task, result.domain, plan)):
                described = stems_of(result.task.describe(plan[index].action))
                shared = 2 * len(said & stems_of(words)) + len(said & described)
                ranked.append((shared, name, index + 1, f"step {index + 1} of {name} ({words})"))
        ranked.sort(key=lambda each: -each[0])
        return [each[1:] for each in ranked[:MAX_STEPS_SEARCHED]]

    def _situation(self) -> str:
        if self.problem is None or self.problem not in self.result.plans:
            return ""
        plan, problem = self.result.plans[self.problem].steps, problem_named(self.result, self.problem)
        lines = ["", "The plan:", *(f"step {number}: {step}" for number, step in enumerate(plan, 1))]
        if self.step and self.step <= len(plan):
            state = validate(self.result.domain, problem, plan).states[self.step - 1]
            objects = {*plan[self.step - 1].args}
            facts = sorted(state, key=lambda each: (objects.isdisjoint(each.args), each))
            lines += [f"They say that step {self.step} is impossible. Before it, these facts hold:"]
            lines += [" ".join(map(str, facts[:MAX_FACTS]))]
        return "\n".join(lines) + "\n"

    def _rule(self, entry: Mapping[str, str | bool]) -> Choice:
        """A model may only propose rules: it accepts no plan, and says nothing of what was shown."""
        own = {key: entry[key] for key in ("action", "condition", "effect") if key in entry}
        rule = answer_from({**own, "holds": entry.get("holds", True)}, self.result, lambda _: None)
        if not isinstance(rule, RuleAnswer) or rule.holds is None or not rule.shown:
            raise InputError("it is not a rule of one of the domain's actions")
        schema = self.result.domain.actions[rule.action]
        if schema.duration is not None and not has_times(rule.formula):
            (timed,) = at_time(Time.START if rule.is_condition else Time.END, rule.formula).parts[:1]
            rule = replace(rule, formula=timed)
        parameters = (*schema.parameters, *self._further_variables(rule))
        alone = Action(rule.action, parameters, duration=schema.duration)
        alone = (
            replace(alone, precondition=rule.formula)
            if rule.is_condition
            else replace(alone, effect=rule.formula)
        )
        raise_errors(action_mistakes(alone, self.result.domain), None)
        part = part_of(rule.formula, rule.is_condition)
        words = rule_in_words(self.result.task, rule.action, part, schema, denied=not rule.holds)
        return Choice(words, replace(rule, question=" ".join(self.said.split())))

    def _further_variables(self, rule: RuleAnswer) -> tuple[TypedName, ...]:
        types = dict(argument_types(self.result.domain, [part_of(rule.formula, rule.is_condition)]))
        names = free_variables(rule.formula) - {each.name for each in rule.shown[0].parameters}
        return tuple(TypedName(name, types.get(name, OBJECT)) for name in sorted(names))

    def _warning(self, rules: Sequence[Choice]) -> str:
        """Conditions that the impossible step meets are probably not what was meant."""
        rated = self.result.plans.get(self.problem or "")
        plan = rated.steps if rated else ()
        if not (self.problem and self.step and self.step <= len(plan)):
            return ""
        domain, problem, step = (
            self.result.domain,
            problem_named(self.result, self.problem),
            plan[self.step - 1],
        )
        state = validate(domain, problem, plan).states[self.step - 1]
        for rule in (each.answer for each in rules):
            assert isinstance(rule, RuleAnswer)
            if not (rule.is_condition and rule.holds and rule.action == step.action):
                return ""
            body = rule.formula.body if isinstance(rule.formula, Timed) else rule.formula
            ground = substitute(body, binding_of(domain.actions[step.action], step))
            if not holds(Exists(self._further_variables(rule), ground), state, domain, problem):
                return ""
        return f"As we see it, that would not stop step {self.step}."
