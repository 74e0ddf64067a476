"""The picture and the words for each kind of thing."""

from recess.content.catalog import Content
from recess.content.definitions.insects import Insect
from recess.content.definitions.statuses import Status
from recess.content.definitions.terrain import Ground
from recess.content.definitions.trash import Trash
from recess.content.definitions.years.twists import Twist
from recess.content.gear import Outfitter
from recess.content.words.patches import explained, glossary, status_sentences
from recess.content.words.states import gear_sentences
from recess.content.words.twists import twist_sentences
from recess.views.kit.emblems import ground_picture, status_picture, twist_picture
from recess.views.kit.portraits import portrait


def entry_picture(content: Content, kind: str, id: str) -> str:
    thing = content.definitions[kind][id]
    if isinstance(thing, Twist):
        return twist_picture(content, thing)
    if isinstance(thing, Status):
        return status_picture(content, id)
    if isinstance(thing, Ground):
        return ground_picture(content, id)
    return portrait(content, kind, id)


def entry_sentences(content: Content, outfitter: Outfitter, kind: str, id: str) -> list[str]:
    thing = content.definitions[kind][id]
    if isinstance(thing, Trash):
        sentences = trash_sentences(content, thing)
        if thing.gear or thing.on:
            sentences += ["As gear:", *gear_sentences(content, outfitter, id)]
        return sentences
    if isinstance(thing, Twist):
        return twist_sentences(content, thing)
    if isinstance(thing, Status):
        return [*status_sentences(thing, content), *glossary(content, thing)]
    if isinstance(thing, Ground):
        return [*thing.abilities(), *glossary(content, thing)]
    assert isinstance(thing, Insect)
    return explained(content, thing)


def trash_sentences(content: Content, trash: Trash) -> list[str]:
    subject = [f"Subject: {content.subjects[trash.subject].name}."] if trash.subject else []
    return [*subject, *trash.abilities()]
