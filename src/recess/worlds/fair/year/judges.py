"""The scoring at the fair."""

from recess.content.definitions.years.term import Counted, Term
from recess.state.fair import AwardState
from recess.state.year import JudgementState, MarkState
from recess.worlds.fair.year.week import SchoolWeek


def judgement(term: Term, week: SchoolWeek) -> JudgementState:
    counts = _counts(term, week)
    marks: list[MarkState] = [
        {"name": mark.name, "count": counts[mark.of], "points": round(counts[mark.of] * mark.points)}
        for mark in term.marks
    ]
    score = sum(mark["points"] for mark in marks)
    won = week.today.night == "won"
    ribbon = next((each for each in term.ribbons if score >= each.score and (won or not each.won)), None)
    award = AwardState(name=ribbon.name, remark=ribbon.remark) if ribbon else None
    return {"marks": marks, "score": score, "award": award}


def _counts(term: Term, week: SchoolWeek) -> dict[Counted, float]:
    diary = week.diary
    return {
        "nights": sum(day.night == "won" for day in diary),
        "hearts": week.hearts(term),
        "bees": sum(day.bees for day in diary),
        "bosses": sum(day.bosses for day in diary),
        "grades": round(sum(day.grade or 0 for day in diary), 2),
        "scales": sum(day.ending == "scales" for day in diary),
        "wumpuses": sum(day.wumpuses for day in diary),
        "gear": sum(len(member.gear) for member in week.ants),
        "stickers": len(week.stickers),
        "money": week.money,
    }
