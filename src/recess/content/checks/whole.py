"""Every check, run over the whole content."""

from itertools import chain
from typing import cast

from recess.components.common.layers import ANT, BEE, STATUS, TRASH
from recess.content.catalog import Content
from recess.content.checks.families import endless_splitting
from recess.content.checks.idle import idle_keys
from recess.content.checks.idle_extras import idle_extras
from recess.content.checks.levels import campaign_problems, level_problems, shared_letters
from recess.content.checks.patches import misfits
from recess.content.checks.reactions import idle_in_a_patch
from recess.content.checks.tags import unknown_tags
from recess.content.checks.years import term_problems, twist_misfits
from recess.content.definitions import LEVEL_KINDS
from recess.content.definitions.base import Level
from recess.content.problems import Report


def check_definitions(content: Content, report: Report) -> None:
    """These checks only read, so they run even if some definitions are missing for their errors."""
    for kind in (ANT, BEE, TRASH):
        things = content.things(kind)
        for id, thing in things.items():
            draft = content.drafts[kind, id]
            for problem in (*endless_splitting(things, id, draft), *idle_keys(thing, draft)):
                report.add(problem)
    for kind in LEVEL_KINDS:
        for id, level in content.definitions[kind].items():
            for problem in level_problems(cast(Level, level), content.drafts[kind, id], content.definitions):
                report.add(problem)
    for id, campaign in content.campaigns.items():
        for problem in campaign_problems(campaign, content.drafts["campaign", id], content.definitions["colony"]):
            report.add(problem)
    for problem in (*term_problems(content), *idle_extras(content)):
        report.add(problem)


def check_by_trying(content: Content, report: Report) -> None:
    """These checks try things out, so they need content that has no errors."""
    warnings = [*misfits(content), *twist_misfits(content), *shared_letters(content.grounds, content.drafts)]
    for kind, key in ((TRASH, "gear"), (STATUS, "patch")):
        for id in content.definitions[kind]:
            warnings += idle_in_a_patch(content.drafts[kind, id], key)
    for warning in chain(warnings, unknown_tags(content, report)):
        report.add(warning)
