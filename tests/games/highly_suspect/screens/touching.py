from companion.storage.records import write_record


def record(user):
    return write_record(user.sim.table.activity.play)


def centre(square):
    return 44 + 36 * square.column + 18, 112 + 36 * (8 - square.row) + 18
