"""What the other files share."""


def compare(left, right):
    if left < right:
        return -1
    return 1 if right < left else 0


def lines_of(path):
    with open(path) as handle:
        return [line.strip() for line in handle if not line.isspace()]
