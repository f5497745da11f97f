"""The steps from settings to an agent, a partner and a checklist. A step reads and writes files, and nothing else."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

from pydantic import BaseModel

from mteval.agents.conversation import paragraphs
from mteval.agents.model import PromptAgent
from mteval.agents.workshop import readings
from mteval.agents.workshop.folder import Drafted
from mteval.agents.workshop.model import Checklist, Comment, Example, Line, Passage, Profiles, Side, Stages, digest
from mteval.agents.workshop.script import Span, Unreadable, as_text, from_text, with_lines, with_words
from mteval.agents.workshop.workshop import Workshop
from mteval.chat.model import ChatMessage
from mteval.errors import MtevalError, excerpt, suggestion
from mteval.messages import Message

T = TypeVar("T")

PARTS = ("background", "profile", "scenario", "flow")
STEPS = ("example", *PARTS, "agent", "partner", "checklist")
ATTEMPTS = 3
_WRITTEN = {"prompt", "reminder", "opening"}  # of an agent's file; its other keys are the user's


@dataclass(frozen=True)
class Status:
    state: Literal["missing", "drafted", "edited"]
    outdated: bool = False  # what it was drafted from has changed since

    @property
    def due(self) -> bool:
        return self.state == "missing" or (self.state == "drafted" and self.outdated)


def content(value: BaseModel) -> str:
    return digest(value.model_dump(include=_WRITTEN if isinstance(value, PromptAgent) else None))


@dataclass
class Drafter:
    workshop: Workshop
    temporary: bool = False  # the folder will not outlive the call, so no message may send the user to it
    warnings: list[Message] = field(default_factory=list)

    def steps(self) -> tuple[str, ...]:
        """An agent that was written elsewhere needs only a partner and a checklist."""
        return ("example", "partner", "checklist") if self.workshop.settings().agent else STEPS

    def known(self, step: str) -> str:
        if step not in self.steps():
            raise MtevalError(f"“{step}” is not a step of this workshop. {suggestion(step, self.steps())}")
        return step

    def status(self, step: str) -> Status:
        folder = self.workshop.folder
        if not folder.has(step):
            return Status("missing")
        value, drafted = folder.value(step), folder.record().steps.get(step)
        outdated = bool(drafted and self.ready(step) and drafted.asked != self._asked(step))
        return Status("drafted" if drafted and drafted.wrote == content(value) else "edited", outdated)

    def assemble(self) -> bool:
        """Bring the agent up to date with its parts, which needs no model."""
        if due := "agent" in self.steps() and self.ready("agent") and self.status("agent").due:
            self.draft("agent")
        return due

    def draft(self, step: str) -> None:
        """Draft one step anew. The file that it replaces goes to the history."""
        folder, asked = self.workshop.folder, self._asked(self.known(step))
        if step != "checklist":
            value = self._result(step)
            folder.write(step, value)
            folder.note(step, Drafted(wrote=content(value), asked=asked))
            return
        drafted = self._ask(step, self._render(step), lambda text: readings.questions(text, self._example()))
        old = folder.read(step, Checklist).questions if folder.has(step) else ()
        earlier = folder.record().questions
        by_hand = {question.question: question for question in old if content(question) not in earlier}
        new = tuple(question for question in drafted if question.question not in by_hand)
        folder.write(step, Checklist(questions=(*new, *by_hand.values())))
        folder.note(step, Drafted(wrote=content(Checklist(questions=new)), asked=asked), tuple(map(content, new)))

    def rewrite(self, span: Span, comment: str) -> None:
        """Have one span of the example rewritten. The comment joins the settings, and so the agent's prompt."""
        if not comment.replace("\b", "").strip():
            raise MtevalError("The comment is blank. Say how the span should change.")
        folder, settings, example = self.workshop.folder, self.workshop.settings(), self._example()
        old, was = span.text(example), self.status("example")
        if span.partial:
            marked = as_text(with_words(example, span, f"⟦{old}⟧"))
            prompt = self._render("rewrite-words", example=marked, span=old, comment=comment)
            new = with_words(example, span, self._ask("rewrite", prompt, lambda text: readings.replacement(text, old)))
        else:
            prompt = self._render("rewrite-lines", span=old, comment=comment)
            new = with_lines(example, span, self._ask("rewrite", prompt, lambda text: self._lines(text, span)))
        folder.write("example", new)
        self.workshop.change_settings({"comments": (*settings.comments, Comment(comment=comment, about=old))})
        if not was.outdated:  # it now counts as edited, and has taken in the comment
            folder.note("example", Drafted(asked=self._asked("example")))

    def _lines(self, text: str, span: Span) -> tuple[Line, ...]:
        old, new = self._example().lines, from_text(text, self.workshop.settings()).lines
        if len(set(new) & (set(old) - set(old[span.first - 1 : span.last]))) > 1:
            raise Unreadable("it repeats utterances from outside the part to rewrite")
        if new == old[span.first - 1 : span.last]:
            raise Unreadable("nothing was changed")
        return new

    def _result(self, step: str) -> BaseModel:
        settings, prompt = self.workshop.settings(), self._render(step)
        if step == "example":
            return self._ask(step, prompt, lambda text: readings.example(text, settings))
        if step == "profile":
            return self._ask(step, prompt, lambda text: readings.profiles(text, settings.profiles))
        if step == "flow":
            return self._ask(step, prompt, lambda text: readings.flow(text, len(self._example().phases)))
        if step == "agent":
            return self._speaker("agent", prompt)
        if step == "partner":
            summary = self._ask(step, prompt, readings.partner)
            return self._speaker("partner", self._render("partner-prompt", summary=summary))
        return Passage(text=self._ask(step, prompt, readings.description))

    def _speaker(self, side: Side, prompt: str) -> PromptAgent:
        folder = self.workshop.folder
        old = folder.agent(side) if folder.has(side) else None
        kept = old.model_dump() if isinstance(old, PromptAgent) else {}
        name = side if side == "partner" else folder.path.resolve().name
        return PromptAgent.model_validate({"name": name} | kept | self._frame(side) | {"prompt": prompt})

    def _frame(self, side: Side) -> dict[str, Any]:
        """What goes round a prompt. The partner always has a first line; the agent only if it opens the example."""
        settings, lines = self.workshop.settings(), self._example().lines
        roles = (settings.role, settings.partner_role)[:: 1 if side == "agent" else -1]
        opening = (line.text for line in (lines[:1] if side == "agent" else lines) if line.speaker == side)
        frame = {"reminder": self._render("reminder", own=roles[0], other=roles[1]), "opening": next(opening, "")}
        return frame | ({"languages": settings.languages} if settings.languages and side == "agent" else {})

    def _example(self) -> Example:
        return self.workshop.folder.read("example", Example)

    def ready(self, step: str) -> bool:
        """Whether the files that a step is drafted from are there."""
        needs = {"example": ("settings",), "agent": ("example", *PARTS)}.get(step, ("example",))
        return all(map(self.workshop.folder.has, needs))

    def _asked(self, step: str) -> str:
        """Stands for all that a step is drafted from, its templates included."""
        if step == "partner":
            return digest([self._render(step), self._frame("partner"), self._render("partner-prompt", summary="")])
        return digest([self._render(step), self._frame("agent") if step == "agent" else None])

    def _render(self, template: str, **given: Any) -> str:
        folder, values = self.workshop.folder, self.workshop.values()
        if template != "example":
            values["example"] = as_text(self._example())
        if template == "agent":
            profiles = folder.read("profile", Profiles)
            values |= {name: folder.read(name, Passage).text for name in ("background", "scenario")}
            values |= {"profile": profiles.candidates[profiles.chosen - 1]}
            values |= {"flow": folder.read("flow", Stages).model_dump()["phases"]}
        return self.workshop.templates().render(template, **values | given)

    def _ask(self, step: str, prompt: str, read: Callable[[str], T]) -> T:
        """Ask, and where the answer cannot be used, say why and ask again."""
        # No journal: the step's file is the stored reply, and a second try must not meet the same nonsense again.
        client = self.workshop.client(self.workshop.server("draft"), journalled=False)
        asked, usable = prompt, None
        for attempt in range(1, ATTEMPTS + 1):
            reply = client.complete([ChatMessage("user", asked)])
            try:
                if not reply.whole:
                    raise Unreadable("it was cut off" if reply.cut_off else "it is empty")
                return read(reply.text)
            except Unreadable as error:
                problem = str(error)
                usable = error if isinstance(error, readings.Flawed) else usable
            # A model that cannot count gives the same answer however often it is told.
            if usable and attempt > 1:
                self.warnings.append(Message("workshop.flawed", step=step, attempts=attempt, problem=str(usable)))
                return usable.value  # type: ignore[no-any-return]
            # Without the failed answer, which a small model would only copy.
            asked = paragraphs(prompt, self.workshop.templates().render("again", problem=problem))
        path = self.workshop.folder.file("example" if step == "rewrite" else step)
        remedy = f"write {path} yourself. The same command goes on from this step"
        raise MtevalError(
            f"{client.model} gave no usable {step} in {ATTEMPTS} attempts: {problem}. Its last answer was "
            f"{excerpt(' '.join(reply.text.split()), 120)}. {'Raise --max-tokens, use' if reply.cut_off else 'Use'} "
            f"a more capable model, or {'give --partner and --checklist' if self.temporary else remedy}."
        )
