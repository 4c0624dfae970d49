"""A sorted tuple of entries with binary search, in which a subtrie is a range."""


def first(entries, holds):
    """The index of the first key of which `holds` is true; it must be true of all later ones."""
    low, high = 0, len(entries)
    while low < high:
        middle = (low + high) // 2
        if holds(entries[middle][0]):
            high = middle
        else:
            low = middle + 1
    return low


class SortedDict:
    def __init__(self, entries):
        self.entries = entries

    def _locate(self, key):
        """Where `key` belongs, and whether it is there."""
        i = first(self.entries, lambda here: not here < key)
        return i, i < len(self.entries) and not key < self.entries[i][0]

    def insert(self, key, value):
        i, found = self._locate(key)
        rest = i + 1 if found else i
        return type(self)((*self.entries[:i], (key, value), *self.entries[rest:]))

    def lookup(self, key):
        i, found = self._locate(key)
        return self.entries[i][1] if found else None

    def foldl(self, f, init):
        acc = init
        for entry in self.entries:
            acc = f(entry, acc)
        return acc

    def app(self, f):
        for entry in self.entries:
            f(entry)


class SortedTrie(SortedDict):
    def insert(self, key, value):
        return super().insert(tuple(key), value)

    def lookup(self, key):
        return super().lookup(tuple(key))

    def sub(self, key):
        key = tuple(key)
        n = len(key)
        start, _ = self._locate(key)
        stop = first(self.entries, lambda here: key < here[:n])
        if start == stop:
            return None
        return SortedTrie(tuple((here[n:], value) for here, value in self.entries[start:stop]))


def empty_dict():
    return SortedDict(())


def empty_trie():
    return SortedTrie(())
