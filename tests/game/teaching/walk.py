"""Ways through a lesson, without a screen."""


def every_line(course, pick=lambda moves: moves[0]):
    """Tries each move on offer, and then goes on with one. Yields at every line that is spoken."""
    yield course.line
    while not course.at_last_cue:
        onward = []
        for move in course.moves:
            course.play(move)
            if not course.must_undo:
                onward.append(move)
            if course.line not in course.lesson.cues:
                yield course.line
            course.undo()
        if course.moves:
            course.play(pick(onward))
        if course.line not in course.lesson.cues or not onward:
            course.go_on()
        yield course.line
