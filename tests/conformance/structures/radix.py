"""A radix (Patricia) trie, whose edges carry runs of labels."""


def shared_length(a, b):
    n = 0
    while n < len(a) and n < len(b) and a[n] == b[n]:
        n += 1
    return n


class RadixTrie:
    def __init__(self, value, edges):
        self.value = value
        self.edges = edges  # Sorted (run, child) pairs. No two runs start with the same label.

    def _locate(self, label):
        """Where the edge that starts with `label` belongs, and whether it is there."""
        for i, (run, _) in enumerate(self.edges):
            if not run[0] < label:
                return i, run[0] == label
        return len(self.edges), False

    def insert(self, key, value):
        key = tuple(key)
        if not key:
            return RadixTrie(value, self.edges)
        i, found = self._locate(key[0])
        if not found:
            edge = (key, RadixTrie(value, ()))
            return RadixTrie(self.value, (*self.edges[:i], edge, *self.edges[i:]))
        run, child = self.edges[i]
        n = shared_length(run, key)
        if n < len(run):
            child = RadixTrie(None, ((run[n:], child),))
        edge = (run[:n], child.insert(key[n:], value))
        return RadixTrie(self.value, (*self.edges[:i], edge, *self.edges[i + 1 :]))

    def lookup(self, key):
        node = self.sub(key)
        return None if node is None else node.value

    def sub(self, key):
        if not key:
            return self
        i, found = self._locate(key[0])
        if not found:
            return None
        run, child = self.edges[i]
        n = shared_length(run, key)
        if n == len(run):
            return child.sub(key[n:])
        if n == len(key):
            return RadixTrie(None, ((run[n:], child),))
        return None

    def foldl(self, f, init):
        return self._fold((), f, init)

    def _fold(self, prefix, f, acc):
        if self.value is not None:
            acc = f((prefix, self.value), acc)
        for run, child in self.edges:
            acc = child._fold(prefix + run, f, acc)
        return acc

    def app(self, f):
        self.foldl(lambda entry, _: f(entry), None)


def empty_trie():
    return RadixTrie(None, ())


empty_dict = empty_trie
